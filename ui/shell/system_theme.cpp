#include "ui/shell/system_theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef RUBRICATOR_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace rubricator {

SystemTheme::SystemTheme()
{
    // The first window still sees the system's own palette.
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    m_dark = startedDark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        setDark(scheme == Qt::ColorScheme::Unknown ? startedDark : scheme == Qt::ColorScheme::Dark);
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#endif
#ifdef RUBRICATOR_PORTAL
    // Qt 6.4 knows no colour scheme, and later ones only with some desktops' plug-ins.
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    qRegisterMetaType<QDBusVariant>(); // the slot is found by the names of its types
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", this, SLOT(hearSetting(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
    question << QString("org.freedesktop.appearance") << QString("color-scheme");
    // A prompt answer spares the first window a change of colours. A portal that is still starting is heard later.
    if (const QDBusMessage reply = bus.call(question, QDBus::Block, 30); reply.type() == QDBusMessage::ReplyMessage)
        hearScheme(QDBusVariant(reply.arguments().value(0)));
    else
        bus.callWithCallback(question, this, SLOT(hearScheme(QDBusVariant)));
#endif
}

#ifdef RUBRICATOR_PORTAL
void SystemTheme::hearSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group == u"org.freedesktop.appearance" && key == u"color-scheme")
        hearScheme(value);
}

void SystemTheme::hearScheme(const QDBusVariant &value)
{
    QVariant scheme = value.variant();
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) // Read wraps it twice
        scheme = scheme.value<QDBusVariant>().variant();
    setDark(scheme.toUInt() == 1);
}
#endif

void SystemTheme::setDark(bool dark)
{
    if (std::exchange(m_dark, dark) != dark)
        emit changed();
}

} // namespace rubricator
