#include "core/formats/table/workbook_check.h"
#include "tests/support/archives.h"
#include "tests/support/fake_model.h"
#include "tests/support/scratch.h"

#include <QProcess>

namespace rubricator {

class FailedWritesTest : public QObject
{
    Q_OBJECT

    /// In the script, "$@" is the command line.
    static CliResult runInShell(const QString &script, const QStringList &arguments)
    {
        QProcess process;
        process.start("bash", QStringList{"-c", script, "bash", cliProgram()} + arguments);
        process.waitForFinished(120'000);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Runs it with a pipe for standard output whose reader has already gone.
    static QString closedPipe() { return R"(exec 3> >(true); wait $!; "$@" >&3)"; }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("These need bash and /dev/full");
#endif
    }

    void lostOutputIsAFailure_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("full disk") << R"("$@" > /dev/full)";
        QTest::newRow("closed pipe") << closedPipe();
        QTest::newRow("closed descriptor") << R"("$@" >&-)";
    }

    void lostOutputIsAFailure()
    {
        QFETCH(const QString, script);
        Scratch scratch;
        scratch.addExample();
        const QString project = scratch.projectPath();
        for (const QStringList &command : {QStringList{"--man-page"}, {"info", project}, {"info", project, "--json"}}) {
            const CliResult result = runInShell(script, command);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.err, "Standard output could not be written");
        }
    }

    void rewardStopsOnceNobodyReads()
    {
        Scratch scratch;
        scratch.addExample();
        const FakeServer server(answerAnyJob);
        const QString endless = R"(yes '{"prompt_id": "t1", "completion": "Yes"}' | "$@" > /dev/full)";
        const CliResult result = runInShell(endless, {"reward", scratch.projectPath(), "--model", "fake", "--base-url",
                                                      server.url(), "--mode", "likert"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "Standard output could not be written");
    }

    void anExportGoesIntoAPipe()
    {
        Scratch scratch;
        scratch.addExample();
        const QStringList command{"export", scratch.projectPath(), "--format", "healthbench", "--output"};
        const CliResult piped = runInShell(R"("$@" /dev/stdout | cat)", command);
        QCOMPARE(parseJson(piped.out.section(u'\n', 0, 0).toUtf8())["prompt_id"], "t1");

        // Its reader goes before the end of what does not fit into the pipe.
        must(scratch.importText("long.csv", "task,criterion,weight\n" + QByteArray(2'000'000, 'x') + ",A,1\n"));
        const CliResult cut = runInShell(R"("$@" /dev/stdout | head -c 1; exit "${PIPESTATUS[0]}")", command);
        QCOMPARE(cut.exitCode, 1);
        VERIFY_CONTAINS(cut.err, "could not be written");
    }

    void aWorkbookThatDoesNotFitReplacesNothing()
    {
        // The sheet takes 2 MB in the temporary folder, and next to nothing once it is packed.
        Scratch scratch;
        QByteArray table = "task,criterion,weight\n";
        for (int row = 0; row < 100; ++row)
            table += "Task " + QByteArray::number(row) + ',' + QByteArray(20'000, 'x') + ",1\n";
        must(scratch.importText("table.csv", table));
        scratch.close();
        const QString book = scratch.path("book.xlsx");
        const QStringList command{"export", scratch.projectPath(), "--format", "xlsx", "--output", book};
        QCOMPARE(runCli(command).exitCode, 0);
        const QByteArray good = readFile(book);

        const CliResult result = runInShell(R"(trap "" XFSZ; ulimit -f 1500; "$@")", command);
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.err, "the temporary folder");
        QCOMPARE(readFile(book), good);
    }

    void aWorkbookIsReadBackBeforeItCounts()
    {
        const ScratchFolder folder;
        const auto isWhole = [&](const QByteArray &sheet, qint64 cells) {
            return isWholeWorkbook(folder.write("book.xlsx", zipOf({{"sheet.xml", sheet}})), cells);
        };
        const QByteArray sheet = "<?xml version='1.0'?><worksheet xmlns='x'><c>1</c><c>2</c></worksheet>";
        QVERIFY(isWhole(sheet, 2));
        QVERIFY(!isWhole(sheet, 3));
        QVERIFY(!isWhole(sheet.chopped(5), 2));
        QVERIFY(!isWhole({}, 0));
    }
};

RUBRICATOR_SUITE(FailedWritesTest)

} // namespace rubricator

#include "failed_writes_test.moc"
