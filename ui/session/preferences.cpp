#include "ui/session/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace rubricator::preferences {

QString raterName()
{
    return QSettings().value("rater").toString();
}

void setRaterName(const QString &name)
{
    QSettings().setValue("rater", name);
}

Appearance appearance()
{
    return Appearance(std::clamp(QSettings().value("appearance").toInt(), 0, int(Appearance::Dark)));
}

void setAppearance(Appearance appearance)
{
    QSettings().setValue("appearance", int(appearance));
}

QStringList recentProjects()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentProject(const QString &path)
{
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 6));
}

bool takeFirstTime(const QString &what)
{
    QSettings settings;
    const bool first = !settings.contains("seen/" + what);
    settings.setValue("seen/" + what, true);
    return first;
}

bool allowsPlainHttp(const QString &host)
{
    return QSettings().value("plainHttp").toStringList().contains(host);
}

void allowPlainHttp(const QString &host)
{
    QSettings().setValue("plainHttp", QSettings().value("plainHttp").toStringList() << host);
}

QByteArray windowGeometry()
{
    return QSettings().value("geometry").toByteArray();
}

void setWindowGeometry(const QByteArray &geometry)
{
    QSettings().setValue("geometry", geometry);
}

} // namespace rubricator::preferences
