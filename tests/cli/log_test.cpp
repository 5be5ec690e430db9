#include "core/model/log.h"
#include "tests/support/driver.h"
#include "tests/support/fake_server.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <stdexcept>

namespace rubricator {

class LogTest : public QObject
{
    Q_OBJECT

    static QString wholeLog()
    {
        QByteArray bytes;
        for (const QString &path : logFiles())
            bytes += QFileInfo::exists(path) ? readFile(path) : QByteArray();
        return QString::fromUtf8(bytes);
    }

private slots:
    void init() { QVERIFY(QDir(QFileInfo(logFiles().back()).path()).removeRecursively()); }

    void aReportHoldsTheVersionsAndNothingPrivate()
    {
        const ScratchFolder folder;
        const QString project = folder.path("planted.rubricator");
        const QString tasks =
            folder.write("planted.csv", "prompt_id,task,criterion,weight\nplanted,Planted?,Planted.,1\n");
        const QString answers = folder.write("planted.jsonl", R"({"prompt_id": "planted", "completion": "Planted!"})");
        const FakeServer server([](const FakeServer::Call &call) {
            return FakeServer::error(413, "planted", QString::fromUtf8(call.path + call.body));
        });
        QCOMPARE(runCli({"import", project, tasks, answers, "--author", "Planted"}).exitCode, 0);
        QCOMPARE(runCli({"import", project, folder.write("planted.png", "\x89PNG\r\n\x1a\nplanted")}).exitCode, 1);
        QCOMPARE(
            runCli({"judge", project, "--model", "planted", "--base-url", server.url() + "?key=planted-key"}).exitCode,
            3);
        QCOMPARE(runCli({"score", project, "--rater", "Planted again"}).exitCode, 1);
        QCOMPARE(runCli({"score", project, "--planted"}).exitCode, 2);
        QCOMPARE(runCli({"planted"}).exitCode, 2);

        const CliResult saved = runCli({"--report-problem", folder.path("report.txt"), "--json"});
        const QString report = QString::fromUtf8(readFile(saved.json["path"].toString()));
        for (const char *part : {"Rubricator: ", "Project format: ", "Qt: 6.", "SQLite: 3.", "System: ",
                                 "command judge with model base-url", "status 413", "failed 1", "failed: not-found"})
            VERIFY_CONTAINS(report, QLatin1String(part));
        QVERIFY2(!report.contains(u"planted", Qt::CaseInsensitive), qPrintable(report));
        QVERIFY(!report.contains(u"127.0.0.1"));
        QCOMPARE(runCli({"--report-problem", project}).exitCode, 1);
        QCOMPARE(runCli({"--report-problem"}).exitCode, 2);
    }

    void textThatSlipsInIsLeftOut()
    {
        {
            const LogWriter writer("test");
            qCInfo(logStore) << "opened" << QString("a \"planted\"\nname\\") << QUrl("https://planted") << 12;
            qCInfo(logStore) << Error("planted", Error::Busy);
            std::ignore = attempt([] { throw std::runtime_error("planted"); });
            QTest::ignoreMessage(QtWarningMsg, "QFile::open: planted");
            qWarning("QFile::open: planted");
        }
        for (const char *part :
             {R"(rubricator.store: opened "" QUrl("") 12)", "store: busy", "runtime_error", "QFile::open"})
            VERIFY_CONTAINS(wholeLog(), QLatin1String(part));
        QVERIFY(!wholeLog().contains(u"planted"));
    }

    void itStaysSmall()
    {
        {
            const LogWriter writer("test");
            const QByteArray filler(1000, 'x');
            for (int line = 0; line < 3500; ++line)
                qCInfo(logApp) << filler.constData() << line;
            for (int line = 0; line < 3500; ++line)
                qCInfo(logApp) << "again";
        }
        QVERIFY(wholeLog().size() > LogWriter::maxFileBytes);
        QVERIFY(wholeLog().size() < 2 * LogWriter::maxFileBytes);
        VERIFY_CONTAINS(wholeLog().right(500), "x 3499\n");
        QVERIFY(wholeLog().endsWith(u"again (3499 more)\n"));
    }

    void severalProgramsLoseNoLineWhileItRotates()
    {
        QVERIFY(QDir().mkpath(QFileInfo(logFiles().back()).path()));
        QFile nearlyFull(logFiles().back());
        QVERIFY(nearlyFull.open(QIODevice::WriteOnly));
        nearlyFull.write(QByteArray(LogWriter::maxFileBytes - 400, '\n'));
        nearlyFull.close();
        std::array<QProcess, 8> programs;
        for (QProcess &each : programs)
            each.start(cliProgram(), {"--version"});
        for (QProcess &each : programs)
            QVERIFY(each.waitForFinished(60'000));
        const QStringList lines = wholeLog().split(u'\n', Qt::SkipEmptyParts);
        const QRegularExpression whole(
            R"(^\S+Z cli\[\d+\] info rubricator.app: (started, .* Qt [\d.]+|exit code 0 .* ms)$)");
        QCOMPARE(lines.filter(whole).size(), 2 * std::ssize(programs));
        QVERIFY(QFileInfo(logFiles().back()).size() < LogWriter::maxFileBytes);
    }

    void theWindowSavesTheSameReport()
    {
        const ScratchFolder folder;
        QCOMPARE(runCli({"--version"}).exitCode, 0);
        Driver driver;
        const QList<QAction *> actions = driver.window.actions();
        const auto report = std::ranges::find(actions, QString("&Report a problem…"), &QAction::text);
        QVERIFY(report != actions.end());
        (*report)->trigger();
        driver.choosePath(folder.path("report.txt"));
        QTRY_VERIFY(driver.message().contains(u"report.txt"));
        const QString saved = QString::fromUtf8(readFile(folder.path("report.txt")));
        VERIFY_CONTAINS(saved, "SQLite: 3.");
        VERIFY_CONTAINS(saved, "exit code 0");
    }
};

RUBRICATOR_SUITE(LogTest)

} // namespace rubricator

#include "log_test.moc"
