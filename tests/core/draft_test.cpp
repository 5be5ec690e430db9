#include "core/jobs/draft_answer.h"
#include "core/project/task_edits.h"
#include "core/store/raters.h"
#include "core/store/rubrics.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch.h"

namespace rubricator {

class DraftTest : public QObject
{
    Q_OBJECT

    static void addTasks(Scratch &scratch)
    {
        must(scratch.importText(
            "t.jsonl",
            R"({"id": "t1", "prompt": "First case", "reference": "REFERENCE", "rubric": [{"text": "Own one", "tags": ["x"]}]}
{"id": "t2", "prompt": "Second case", "rubric": [{"text": "Own two"}]})"));
    }

    static QStringList authors(Scratch &scratch)
    {
        return runSql(
            scratch.projectPath(),
            "SELECT DISTINCT name FROM rater WHERE id IN (SELECT author FROM rubric WHERE NOT deleted) ORDER BY name");
    }

private slots:
    void eachAnchorIsAnAuthorAndNothingIsOverwritten()
    {
        Scratch scratch;
        addTasks(scratch);
        const FakeServer server([](const FakeServer::Call &) { return FakeServer::completion(draftAnswer()); });
        const QStringList draft{"draft",      scratch.projectPath(), "--model", "fake",  "--base-url",
                                server.url(), "--concurrency",       "1",       "--json"};
        QCOMPARE(runCli(draft).json["done"], 2);
        QCOMPARE(authors(scratch), (QStringList{"fake, no reference", "fake, with reference", "t"}));
        QVERIFY(server.calls()[0].body.contains("REFERENCE"));
        QVERIFY(!server.calls()[0].body.contains("Own"));
        QCOMPARE(scratch.rowCounts().criteria, 2 + 14);
        QCOMPARE(runCli(draft).json["cached"], 2);

        QCOMPARE(runCli(draft + QStringList{"--no-reference"}).json["done"], 1);
        QVERIFY(!server.calls().back().body.contains("REFERENCE"));
        const Rubric drafted =
            scratch.read([](Store &store) { return findRubrics(store, {.author = "fake, with reference"}); }).at(0);
        QCOMPARE(drafted.extra["draft"]["reference"], true);
        QCOMPARE(scratch.read([&](Store &store) { return criteriaOf(store, drafted.id); }).front().tags,
                 QStringList{"x"});
    }

    void examplesComeFromOtherTasksThatMayBeSent()
    {
        Scratch scratch;
        addTasks(scratch);
        const FakeServer server([](const FakeServer::Call &) { return FakeServer::completion(draftAnswer()); });
        runJob(scratch.project(), draftWritingJob(server.endpoint(1), {.examples = 2, .guidelines = "Be terse."}));
        QVERIFY(server.calls()[0].body.contains("Own two") && !server.calls()[0].body.contains("Own one"));
        QVERIFY(server.calls()[0].body.contains("Be terse."));

        must(modify<Task>(scratch.project(), {"Mark"}, {scratch.all<Task>()[1].id},
                          [](Task &task) { task.neverSend = true; }));
        QCOMPARE(runJob(scratch.project(), draftWritingJob(server.endpoint(1), {.examples = 2})).total, 1);
        QVERIFY(!server.calls().back().body.contains("Own two"));
    }

    void invalidDraftsAreRefused()
    {
        const auto fault = [](const QString &from, const QString &to) {
            return errorOf(attempt([&] { return DraftForm().read(draftAnswer().replace(from, to)); }));
        };
        VERIFY_CONTAINS(fault("-6", "6"), "wrong sign");
        VERIFY_CONTAINS(fault(":9", ":90"), "no weight");
        VERIFY_CONTAINS(fault("essential", "vital"), "no category");
        VERIFY_CONTAINS(fault("Names a dose", " "), "no text");
        VERIFY_CONTAINS(fault("criteria", "items"), "has 0 criteria");

        Scratch scratch;
        addTasks(scratch);
        const FakeServer server(
            [](const FakeServer::Call &) { return FakeServer::completion(draftAnswer().replace("-6", "6")); });
        QCOMPARE(runJob(scratch.project(), draftWritingJob(server.endpoint(), {})).failed, 2);
        QCOMPARE(scratch.rowCounts().rubrics, 2);
    }

    void theSecondPassMendsAndItsFailureKeepsTheFirstDraft()
    {
        Scratch scratch;
        addTasks(scratch);
        const FakeServer server([](const FakeServer::Call &call) {
            if (!call.body.contains("first draft"))
                return FakeServer::completion(draftAnswer("Is well written"));
            return call.body.contains("First case") ? FakeServer::completion(draftAnswer("Mended"))
                                                    : FakeServer::completion("", "length");
        });
        QCOMPARE(runJob(scratch.project(), draftWritingJob(server.endpoint(1), {.secondPass = true})).done, 2);
        VERIFY_CONTAINS(QString::fromUtf8(server.calls()[1].body), "has no test");
        const std::vector<Criterion> criteria = scratch.all<Criterion>();
        QCOMPARE(std::ranges::count(criteria, QString("Mended"), &Criterion::text), 1);
        QCOMPARE(std::ranges::count(criteria, QString("Is well written"), &Criterion::text), 1);
    }

    void aLongDocumentGetsATree()
    {
        Scratch scratch;
        must(scratch.importText("t.jsonl",
                                R"({"prompt": ")" + QByteArray("Paper. ").repeated(2000) + R"(", "rubric": ["Own"]})"));
        QJsonArray outline;
        for (int i = 0; i < 10; ++i)
            outline.append(
                QJsonObject{{"depth", i % 5 == 0 ? 1 : 2}, {"text", QString("Step %1").arg(i)}, {"weight", i + 1}});
        const FakeServer server([&](const FakeServer::Call &) {
            return FakeServer::completion(QString::fromUtf8(jsonBytes(QJsonObject{{"criteria", outline}})));
        });
        runJob(scratch.project(), draftWritingJob(server.endpoint(), {}));
        QCOMPARE(scratch.read([](Store &store) { return findRubrics(store, {}); }).back().rule, Rule::Tree);
        QCOMPARE(scratch.rowCounts().criteria, 1 + 8);
    }
};

RUBRICATOR_SUITE(DraftTest)

} // namespace rubricator

#include "draft_test.moc"
