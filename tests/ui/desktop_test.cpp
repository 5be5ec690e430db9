#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/widgets/theme.h"

#ifdef RUBRICATOR_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#endif

namespace rubricator {

#ifdef RUBRICATOR_PORTAL
/// Says that the desktop is dark. Living in the window's thread, it cannot answer while the window waits for it.
class SlowDarkPortal : public QDBusVirtualObject
{
public:
    QString introspect(const QString &) const override { return {}; }
    bool handleMessage(const QDBusMessage &message, const QDBusConnection &bus) override
    {
        const QDBusMessage reply = message.createReply(QVariant::fromValue(QDBusVariant(1U)));
        return QMetaObject::invokeMethod(this, [bus, reply] { bus.send(reply); }, Qt::QueuedConnection);
    }
};
#endif

/// Runs on a session bus of its own, where it plays the desktop's settings portal.
class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    void theThemeFollowsTheDesktop()
    {
#ifdef RUBRICATOR_PORTAL
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        SlowDarkPortal portal;
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/portal/desktop", &portal));
        const Driver app({}, {});
        QTRY_VERIFY(theme().surface.lightness() < 128);
        for (const uint scheme : {0U, 1U, 0U}) {
            QDBusMessage news = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                           "org.freedesktop.portal.Settings", "SettingChanged");
            news << QString("org.freedesktop.appearance") << QString("color-scheme")
                 << QVariant::fromValue(QDBusVariant(scheme));
            QVERIFY(bus.send(news));
            QTRY_COMPARE(theme().surface.lightness() < 128, scheme == 1);
        }
#else
        QSKIP("Qt follows this system by itself");
#endif
    }
};

RUBRICATOR_SUITE(DesktopTest)

} // namespace rubricator

#include "desktop_test.moc"
