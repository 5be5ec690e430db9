#include "core/store/database.h"
#include "core/store/safety/soundness.h"
#include "tests/support/edits.h"
#include "tests/support/release_files.h"
#include "tests/support/team.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

namespace rubricator {

namespace {

/// Starts all at once, and returns their exit codes.
QList<int> runTogether(const QList<QStringList> &commands)
{
    std::deque<QProcess> processes;
    for (const QStringList &arguments : commands)
        processes.emplace_back().start(cliProgram(), arguments);
    QList<int> codes;
    for (QProcess &process : processes) {
        process.waitForFinished(120'000);
        codes.append(process.exitCode());
    }
    return codes;
}

QByteArray oneTaskFile(const QString &prompt)
{
    return jsonBytes(QJsonObject{{"prompt", prompt}, {"rubric", QJsonArray{"Asks"}}});
}

} // namespace

class ConcurrencyTest : public QObject
{
    Q_OBJECT

private slots:
    void importsIntoANewProjectAreAllKept()
    {
        const ScratchFolder folder;
        const QStringList files{folder.write("a.jsonl", oneTaskFile("First")),
                                folder.write("b.jsonl", oneTaskFile("Second")),
                                folder.write("bad.jsonl", "{\"nothing\": ")};
        for (int round = 0; round < 15; ++round) {
            const QString path = folder.path(QString("%1.rubricator").arg(round));
            QCOMPARE(runTogether({{"import", path, files[2]}, {"import", path, files[0]}, {"import", path, files[1]}}),
                     QList({1, 0, 0}));
            QCOMPARE(runCli({"info", path, "--json"}).json["tasks"], 2);
            QCOMPARE(runSql(path, "SELECT count(*) FROM label"), QStringList{"12"});
        }
        QCOMPARE(runCli({"import", folder.path("none.rubricator"), files[2]}).exitCode, 1);
        QCOMPARE(QDir(folder.path({})).entryList({"none*"}), QStringList());
    }

    void aFailedFirstImportLeavesAProjectThatSomeoneHasOpened()
    {
        const ScratchFolder folder;
        std::unique_ptr<Project> other;
        QVERIFY(!Project::openOrCreate(folder.path("p"), [&](Project &) {
            other = must(Project::open(folder.path("p")));
            throw Error("No");
        }));
        must(createTask(*other));
        QCOMPARE(runCli({"info", folder.path("p"), "--json"}).json["tasks"], 1);
    }

    void twoProgramsOpenAnOlderFileAtOnce()
    {
        for (int round = 0; round < 5; ++round) {
            const ReleaseFiles files;
            QCOMPARE(runTogether({{"info", files.project}, {"info", files.project}, {"info", files.project}}),
                     QList({0, 0, 0}));
            QCOMPARE(checkProjectFile(files.project), QStringList());
        }
    }

    void editsAreQueuedInOrderWhileAnotherWrites()
    {
        Scratch scratch;
        scratch.addExample();
        Project &project = scratch.project();
        project.queueEditsWhenBusy();
        const Id<Task> task = scratch.all<Task>().at(0).id;
        const QSignalSpy ended(&project, &Project::queueEnded);

        Database other(scratch.projectPath());
        other.run("BEGIN IMMEDIATE");
        VERIFY_CONTAINS(errorOf(project.apply(SetTaskText{task, SetTaskText::Title, "First"})), "is kept");
        QVERIFY(!project.apply(SetTaskText{newId<Task>(), SetTaskText::Title, "Of a task that is gone"}));
        QVERIFY(!project.apply(SetTaskText{task, SetTaskText::Title, "Second"}));
        QCOMPARE(project.undo().error().kind, Error::Busy);
        QTest::qWait(250);
        QVERIFY(project.hasUnsavedEdit() && ended.isEmpty());

        // Nor does a file that takes no edit at all cost them.
        QFile::setPermissions(scratch.projectPath(), QFile::ReadOwner);
        other.run("COMMIT");
        VERIFY_CONTAINS(errorOf(project.saveAgain()), "read-only");
        QFile::setPermissions(scratch.projectPath(), QFile::ReadOwner | QFile::WriteOwner);
        QTRY_COMPARE(ended.size(), 1);
        QCOMPARE(scratch.get(task).title, "Second");
        VERIFY_CONTAINS(ended[0][0].toStringList().join(u' '), "has been deleted");
        QVERIFY(!project.hasUnsavedEdit());
        must(project.undo());
        QCOMPARE(scratch.get(task).title, "First");
    }

    void aCommandWaitsForAnotherWriter()
    {
        Scratch scratch;
        addTasks(scratch, 1);
        Database other(scratch.projectPath());
        other.run("BEGIN IMMEDIATE");
        QProcess command;
        command.start(cliProgram(), {"mark", scratch.projectPath(), "--task", "t0", "--never-send"});
        QVERIFY(!command.waitForFinished(17'000)); // longer than SQLite's own timeout
        other.run("COMMIT");
        QVERIFY(command.waitForFinished(60'000));
        QCOMPARE(command.exitCode(), 0);
        QVERIFY(scratch.all<Task>().at(0).neverSend);
    }

    void aCheckpointNeverRunsBesideAWriter()
    {
        Scratch scratch;
        must(createTask(scratch.project()));
        const auto tasksInTheFileItself = [&] {
            return runSql("file:" + scratch.projectPath() + "?immutable=1", "SELECT count(*) FROM task").at(0);
        };
        Store store(scratch.project().path());
        store.setPatience({.withOthers = std::chrono::milliseconds(50)});
        Database other(scratch.projectPath());
        other.run("BEGIN IMMEDIATE");
        QCOMPARE(attempt([&] { store.checkpoint(); }).error().kind, Error::Busy);
        QCOMPARE(tasksInTheFileItself(), "0");
        other.run("COMMIT");
        store.checkpoint();
        QCOMPARE(tasksInTheFileItself(), "1");
    }
};

RUBRICATOR_SUITE(ConcurrencyTest)

} // namespace rubricator

#include "concurrency_test.moc"
