#pragma once

#include <QObject>
#include <QVariant>

#ifdef RUBRICATOR_PORTAL
#include <QDBusVariant>
#endif

namespace rubricator {

/// Whether the desktop is light or dark, as that changes.
class SystemTheme : public QObject
{
    Q_OBJECT

public:
    SystemTheme();
    bool isDark() const { return m_dark; }

signals:
    void changed();

private slots:
#ifdef RUBRICATOR_PORTAL
    void hearSetting(const QString &group, const QString &key, const QDBusVariant &value);
    void hearScheme(const QDBusVariant &value);
#endif

private:
    void setDark(bool dark);

    bool m_dark;
};

} // namespace rubricator
