#include "tests/support/suite.h"

#include "core/model/application.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

namespace rubricator {

QMap<QString, std::function<QObject *()>> &suites()
{
    static QMap<QString, std::function<QObject *()>> all;
    return all;
}

Sandbox::Sandbox()
{
    if (qEnvironmentVariableIsEmpty("RUBRICATOR_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("OPENAI_API_KEY");
    for (const char *folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, QFile::encodeName(m_home.path()));
    if (qEnvironmentVariableIsEmpty("RUBRICATOR_TEST_KEYCHAIN"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_home.filePath("no-bus")));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Sandbox::setUpApplication()
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    rubricator::setUpApplication(QLocale());
    applyTheme(false);
}

QString sharedData(const QString &path)
{
    return RUBRICATOR_SOURCE_DIR "/../shared/data/" + path;
}

QString fixture(const QString &name)
{
    return RUBRICATOR_SOURCE_DIR "/tests/fixtures/" + name;
}

} // namespace rubricator
