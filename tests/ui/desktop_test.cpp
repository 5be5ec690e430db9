#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/widgets/theme.h"

#ifdef RUBRICATOR_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace rubricator {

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
        const Driver app({}, {});
        for (const uint scheme : {1U, 0U}) {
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
