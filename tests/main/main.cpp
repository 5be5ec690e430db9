#include "tests/support/suite.h"

#include <QApplication>

/// rubricator-tests NAME_test [Qt Test's arguments]
int main(int argc, char **argv)
{
    using namespace rubricator;
    const Sandbox sandbox;
    const QApplication application(argc, argv);
    Sandbox::setUpApplication();
    const QStringList arguments = QApplication::arguments().sliced(1);
    if (!suites().contains(arguments.value(0))) {
        qWarning() << "Name one of these suites:" << suites().keys();
        return 2;
    }
    const std::unique_ptr<QObject> suite(suites()[arguments.front()]());
    return QTest::qExec(suite.get(), arguments);
}
