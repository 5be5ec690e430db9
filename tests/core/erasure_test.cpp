#include "core/model/erasure.h"
#include "core/project/erasure.h"
#include "core/store/answer_cache.h"
#include "core/store/blobs.h"
#include "core/store/safety/backups.h"
#include "core/store/safety/soundness.h"
#include "tests/support/edits.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/team.h"

#include <QTest>

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads these as raw strings

namespace rubricator {

namespace {

bool fileHolds(const QString &path, const QByteArray &bytes)
{
    const QString log = path + "-wal";
    return readFile(path).contains(bytes) || (QFileInfo::exists(log) && readFile(log).contains(bytes));
}

/// Task t0 is about José Roe.
Id<Task> addPatient(Scratch &scratch)
{
    addTasks(scratch, 2);
    const Id<Task> task = scratch.all<Task>().at(0).id;
    must(scratch.project().apply(SetTurnText{task, 0, "José Roe has a cough"}));
    return task;
}

} // namespace

class ErasureTest : public QObject
{
    Q_OBJECT

private slots:
    void aPhraseIsFoundHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("phrase");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("erased");
        QTest::newRow("case and spacing") << "josé roe" << "Hi JOSÉ \n ROE." << "Hi [erased].";
        QTest::newRow("loose accent") << "José" << "Jose\u0301, Jose" << "[erased], Jose";
        QTest::newRow("json") << "José Roe" << "{\"a\": \"Jos\\u00e9\\nRoe\"}" << "{\"a\": \"[erased]\"}";
        QTest::newRow("json in json") << "José" << "\\\"Jos\\\\u00E9\\\"" << "\\\"[erased]\\\"";
        QTest::newRow("python") << "José O'Neil" << "'Jos\\xe9 O\\'Neil'" << "'[erased]'";
        QTest::newRow("chinese") << "王芳" << "\\u738b\\u82b3和王芳" << "[erased]和[erased]";
        QTest::newRow("beyond the plane") << "𠮷田" << "a\\ud842\\udfb7\\u7530" << "a[erased]";
        QTest::newRow("slash") << "3/4/1970" << "born 3\\/4\\/1970" << "born [erased]";
        QTest::newRow("no escape") << "nancy" << "C:\\nancy\\" << "C:\\[erased]\\";
        QTest::newRow("the mark") << "era" << "[erased] Era" << "[erased] [erased]";
    }

    void aPhraseIsFoundHoweverItIsWritten()
    {
        QFETCH(QString, phrase);
        QFETCH(QString, text);
        QFETCH(QString, erased);
        Censor censor({.id = {7}, .phrases = {fingerprintOf(phrase, {7})}, .mark = "[erased]"});
        QCOMPARE(censor.text(text), erased);
    }

    void escapedNamesAndWhatServersSaidAreErased()
    {
        Scratch scratch;
        const Id<Task> task = addPatient(scratch);
        must(modify<Task>(scratch.project(), {"Import"}, {task}, [](Task &changed) {
            changed.extra = {{"raw", "{\"patient\": \"Jos\\u00e9 Roe\"}"}, {"José Roe", 54}};
        }));
        const FakeServer server([](const FakeServer::Call &call) {
            if (!call.body.contains("Roe"))
                return FakeServer::completion("Unreadable, about the other task");
            if (call.statement() == u"A")
                return FakeServer::completion("{\"about\": \"Jos\\u00e9 Roe");
            return FakeServer::error(400, "bad_request", "Cannot process: é Roe has a co…");
        });
        QCOMPARE(runJob(scratch.project(), draftJudgeJob(server.endpoint(), {})).failed, 6);
        must(modify<Job>(scratch.project(), {"Stop"}, {scratch.all<Job>().at(0).id},
                         [](Job &job) { job.message = "The last said: é Roe has"; }));

        const Erased erased = must(scratch.project().apply(Erase{{task}, {"José Roe"}}));
        QCOMPARE(erased.stillIn + erased.notFound, QStringList());
        QCOMPARE(scratch.get(task).extra, QJsonObject({{"raw", "{\"patient\": \"[erased]\"}"}, {"[erased]", 54}}));
        QVERIFY(!fileHolds(scratch.projectPath(), "Roe"));
        QVERIFY(fileHolds(scratch.projectPath(), "about the other task"));
    }

    void anEscapedNameElsewhereIsNamed()
    {
        Scratch scratch;
        const Id<Task> task = addPatient(scratch);
        must(modify<Task>(scratch.project(), {"Import"}, {scratch.all<Task>().at(1).id},
                          [](Task &other) { other.extra = {{"raw", "\"Jos\\u00e9 Roe\""}}; }));
        QCOMPARE(must(scratch.project().apply(Erase{{task}, {"José Roe"}})).stillIn, QStringList{"“Question t1?”"});
    }

    void workThatBeganBeforeAnErasureStoresNoneOfIt()
    {
        Scratch scratch;
        const Id<Task> task = addPatient(scratch);
        const Response response = scratch.all<Response>().at(0);
        const Job job{.id = newId<Job>(), .message = "Roe has a"};
        Store running(scratch.project().path());
        must(scratch.project().apply(Erase{{task}, {"José Roe"}}));

        const Verdict verdict{.id = newId<Verdict>(),
                              .response = response.id,
                              .criterion = scratch.all<Criterion>().at(0).id,
                              .rater = scratch.project().rater().id,
                              .explanation = "José Roe coughs"};
        running.bulk([&] {
            cacheAnswer(running, 1, "José Roe coughs");
            running.put(verdict);
            running.put(job);
        });
        QCOMPARE(scratch.get(verdict.id).explanation, "[erased] coughs");
        QVERIFY(!fileHolds(scratch.projectPath(), "Roe"));

        Store later(scratch.project().path());
        later.bulk([&] { cacheAnswer(later, 2, "Kept"); });
        QCOMPARE(cachedAnswer(later, 2), "Kept");
    }

    void anOlderCopyBringsNothingBackAndIsErasedInTurn()
    {
        Scratch lead;
        must(lead.importText("José Roe.csv", "task_id,task,criterion,author\nt1,José Roe has a cough,Asks,Tester\n"));
        const Id<Task> task = lead.all<Task>().at(0).id;
        must(addTaskImages(lead.project(), task, {{{"scan.png", blobHash("the scan"), true}, "the scan"}}));
        const std::unique_ptr<Project> older = copyOf(lead, lead.projectPath(), "Older");
        must(addTaskImages(*older, task, {{{"x-ray.png", blobHash("the x-ray"), true}, "the x-ray"}}));
        must(insertCriteria(*older, {"Add"}, lead.all<Rubric>().at(0).id, {}, {{.text = "Greets Mr Roe"}}));

        must(lead.project().apply(Erase{{task}}));
        QCOMPARE(must(merge(lead.project(), {older->path()})).conflicts, 0);
        const MergeReport learnt = must(merge(*older, {lead.projectPath()}));
        VERIFY_CONTAINS(learnt.warnings.join(u' '), "Erased for good here too");
        QVERIFY(!learnt.backups.empty());
        for (Project *copy : {&lead.project(), older.get()}) {
            QVERIFY(liveIn<Task>(*copy).empty());
            QCOMPARE(checkProjectFile(copy->path()), QStringList());
            for (const char *trace : {"Roe", "the scan", "the x-ray", "scan.png"})
                QVERIFY2(!fileHolds(copy->path(), trace), trace);
        }
    }

    void aFileThatNothingUsesGoesWithAnyErasure()
    {
        Scratch scratch;
        const Id<Task> task = addPatient(scratch);
        must(applyEdit(scratch.project(), {"Left"}, [](Store &store) { putBlob(store, blobHash("left"), "left"); }));
        const Attachment removed{"a.png", blobHash("removed"), true};
        const Id<Task> other = scratch.all<Task>().at(1).id;
        must(addTaskImages(scratch.project(), other, {{removed, "removed"}}));
        must(scratch.project().apply(RemoveTaskImage{other, removed}));
        must(scratch.project().apply(Erase{{task}}));
        QCOMPARE(runSql(scratch.projectPath(), "SELECT hash FROM blob"), QStringList{removed.hash});
    }

    void anErasureReachesAnAssignmentAndWhatItHandsIn()
    {
        Scratch lead;
        const Id<Task> task = addPatient(lead);
        const Id<Task> other = lead.all<Task>().at(1).id;
        const std::unique_ptr<Project> ada = must(Project::open(assign(lead, {.people = {"Ada"}}) + "Ada.rubricator"));
        gradeSheets(*ada, [](const Criterion &) { return 1; });
        for (const Verdict &verdict : liveIn<Verdict>(*ada)) {
            const bool isHers = lead.get(verdict.response).task == task;
            must(setVerdictNote(*ada, verdict.response, verdict.criterion,
                                isHers ? QString("As JOSÉ ROE says") : QString("Private")));
        }
        must(lead.project().apply(Erase{{task}, {"José Roe"}}));
        must(lead.project().apply(Erase{{other}}));

        QCOMPARE(must(merge(lead.project(), {ada->path()})).files.at(0).stale, 0);
        QCOMPARE(lead.scores().at(0).mean.count, 1);
        QCOMPARE(lead.all<Verdict>().at(0).explanation, "As [erased] says");
        assign(lead, {.people = {"Ada"}});
        for (const QString &path : {lead.projectPath(), ada->path()}) {
            for (const char *trace : {"Roe", "ROE", "Private", "Question t1"})
                QVERIFY2(!fileHolds(path, trace), trace);
        }
    }

    void aRaterCannotEraseATaskThatWasWithdrawnFromThem()
    {
        Scratch lead;
        addTasks(lead, 2);
        const std::unique_ptr<Project> ada = must(Project::open(assign(lead, {.people = {"Ada"}}) + "Ada.rubricator"));
        QCOMPARE(runCli({"team", lead.projectPath(), "--move", "Ada", "--to", "Ben"}).exitCode, 0);
        QCOMPARE(runCli({"assign", lead.projectPath(), "--update", "--output", lead.path("updates")}).exitCode, 0);
        must(merge(*ada, {lead.path("updates/Ada-update.rubricator")}));
        QVERIFY(liveIn<Task>(*ada).empty());
        QVERIFY(must(ada->apply(Erase{.deletedTasks = true})).tasks.empty());
        must(merge(lead.project(), {ada->path()}));
        QCOMPARE(lead.all<Task>().size(), 2U);

        runSql(ada->path(), "INSERT INTO erasure SELECT id + 1000, 0, 0, 1, id, '[]', '[]', '' FROM task");
        VERIFY_CONTAINS(errorOf(merge(lead.project(), {ada->path()})), "changed by another program");
    }

    void undoDoesNotReachBehindAnotherProgramsErasure()
    {
        Scratch scratch;
        const Id<Task> task = addPatient(scratch);
        must(scratch.project().apply(DeleteTasks{{task}}));
        QCOMPARE(runCli({"erase", scratch.projectPath(), "--deleted-tasks"}).exitCode, 0);
        VERIFY_CONTAINS(errorOf(scratch.project().undo()), "erased for good");
        QCOMPARE(scratch.all<Task>().size(), 1U);
    }

    void wordsTypedAgainOnPurposeStay()
    {
        Scratch lead;
        const Id<Task> task = addPatient(lead);
        const std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "Other");
        must(lead.project().apply(Erase{{task}, {"cough"}}));
        must(lead.project().apply(SetTurnText{task, 0, "He has a cough after all"}));
        must(merge(*other, {lead.projectPath()}));
        must(merge(lead.project(), {other->path()}));
        for (Project *copy : {&lead.project(), other.get()})
            QCOMPARE(displayTitle(liveIn<Task>(*copy).at(0)), "He has a cough after all");

        must(lead.project().apply(Erase{{task}, {"cough"}}));
        QCOMPARE(displayTitle(lead.get(task)), "He has a [erased] after all");
    }
};

RUBRICATOR_SUITE(ErasureTest)

} // namespace rubricator

// NOLINTEND(modernize-raw-string-literal)

#include "erasure_test.moc"
