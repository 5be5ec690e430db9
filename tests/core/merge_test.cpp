#include "core/project/authoring/revisions.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/grading/grading.h"
#include "core/project/jobs/model_setup.h"
#include "core/project/task_edits.h"
#include "core/project/team/log_text.h"
#include "core/store/project_file.h"
#include "core/store/rubrics.h"
#include "core/store/safety/soundness.h"
#include "core/store/tasks.h"
#include "tests/support/edits.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/team.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace rubricator {

namespace {

Criterion criterionCalled(Project &project, const QString &text)
{
    const std::vector<Criterion> all = liveIn<Criterion>(project);
    const auto found = std::ranges::find(all, text, &Criterion::text);
    return found == all.end() ? Criterion() : *found;
}

void reword(Project &project, const QString &from, const QString &to)
{
    must(editCriteria(project, {"Reword"}, {criterionCalled(project, from).id},
                      [&](Criterion &criterion) { criterion.text = to; }));
}

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT
private slots:
    void oneConnectionCanMergeAgainAndAgain()
    {
        Scratch lead;
        addTasks(lead, 1);
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        for (const auto &[from, to] : {std::pair<QString, QString>("A", "D"), {"B", "E"}}) {
            reword(*ada, from, to);
            for (const bool preview : {true, false})
                QCOMPARE(must(merge(lead.project(), {ada->path()}, preview)).updated(), 1);
            QVERIFY(criterionCalled(lead.project(), to).id);
        }
    }

    void aFileThatChangedSinceThePreviewIsNotMerged()
    {
        Scratch lead;
        lead.addExample();
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        reword(*ada, "A", "Previewed");
        const MergeFiles request{.paths = {ada->path()},
                                 .previewed = must(merge(lead.project(), {ada->path()}, true)).files};
        reword(*ada, "B", "Not previewed");
        VERIFY_CONTAINS(errorOf(lead.project().apply(request)), "changed since the preview");
        QVERIFY(criterionCalled(lead.project(), "A").id);
    }

    void editsCombineAndAConflictKeepsBothWhateverTheClocksSay()
    {
        Scratch lead;
        lead.addExample();
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        reword(lead.project(), "A", "A by the lead");
        reword(lead.project(), "B", "B by the lead");
        reword(*ada, "B", "B by Ada");
        reword(*ada, "C", "C by Ada");
        runSql(ada->path(), "UPDATE edit SET created = 1");

        const QStringList before = contentsOf(lead.projectPath());
        QCOMPARE(must(merge(lead.project(), {ada->path()}, true)).conflicts, 1);
        QCOMPARE(contentsOf(lead.projectPath()), before);
        QCOMPARE(must(merge(lead.project(), {ada->path()})).conflicts, 1);
        QVERIFY(visibleValues(lead.project()).contains({"A by the lead", "B by the lead", "B by Ada", "C by Ada"}));

        // An edit to the version in use leaves the other open.
        const Conflict first = conflictsIn(lead.project()).at(0);
        reword(lead.project(), first.versions[0].value.toString(), "B again");
        const Conflict conflict = conflictsIn(lead.project()).at(0);
        QCOMPARE(conflict.versions[0].value, "B again");
        QCOMPARE(conflict.versions[1].value, first.versions[1].value);
        for (const size_t version : {0U, 1U}) {
            must(chooseVersion(lead.project(), conflict, version));
            QVERIFY(conflictsIn(lead.project()).empty());
            must(lead.project().undo());
            QCOMPARE(conflictsIn(lead.project()).size(), 1U);
            QVERIFY(criterionCalled(lead.project(), "B again").id);
        }
        must(chooseVersion(lead.project(), conflict, 1));
        QCOMPARE(must(merge(*ada, {lead.projectPath()})).conflicts, 0);
        QVERIFY(criterionCalled(*ada, conflict.versions[1].value.toString()).id);

        const Id<Rubric> rubric = lead.all<Rubric>().at(0).id;
        must(saveRevision(lead.project(), rubric, "Merged"));
        QCOMPARE(lead.read([&](Store &store) { return revisionsOf(store, rubric); }).back().parents.size(), 2U);
    }

    void deletionsTravelUnlessTheOtherSideWroteThere()
    {
        Scratch lead;
        addTasks(lead, 3);
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        const std::vector<Rubric> rubrics = lead.all<Rubric>();
        gradeSheets(*ada, [](const Criterion &) { return 1; });
        must(insertCriteria(*ada, {"Add"}, rubrics[1].id, {}, {{.text = "D"}}));
        must(removeAll<Task>(lead.project(), {"Delete"}, {rubrics[0].task, rubrics[1].task}));
        const MergeReport report = must(merge(lead.project(), {ada->path()}));
        QCOMPARE(lead.rowCounts().tasks, 2);
        QCOMPARE(report.conflicts, 1);
        VERIFY_CONTAINS(report.warnings.join(u' '), "deleted: 3 verdicts");
        must(chooseVersion(lead.project(), conflictsIn(lead.project()).at(0), 1));
        QCOMPARE(must(merge(lead.project(), {ada->path()})).conflicts, 0);
        must(merge(*ada, {lead.projectPath()}));
        QCOMPARE(liveIn<Task>(*ada).size(), 1U);
    }

    void twoDeletionsDoNotBringAnythingBack()
    {
        Scratch lead;
        lead.addExample();
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        const Criterion a = criterionCalled(*ada, "A");
        must(deleteCriteria(*ada, a.rubric, {a.id}));
        must(removeAll<Rubric>(lead.project(), {"Delete"}, {a.rubric}));
        QCOMPARE(must(merge(lead.project(), {ada->path()})).conflicts, 0);
        QCOMPARE(lead.rowCounts().rubrics, 0);
    }

    void movesThatFormACircleAreAConflict()
    {
        Scratch lead;
        lead.addExample();
        const std::unique_ptr<Project> ada = copyOf(lead, lead.projectPath(), "Ada");
        const Criterion a = criterionCalled(*ada, "A");
        const Criterion b = criterionCalled(*ada, "B");
        must(moveCriteria(lead.project(), a.rubric, {a.id}, {b.id}));
        must(moveCriteria(*ada, a.rubric, {b.id}, {a.id}));
        QCOMPARE(must(merge(lead.project(), {ada->path()})).conflicts, 1);
        QCOMPARE(lead.get(a.id).parent, b.id);
        must(chooseVersion(lead.project(), conflictsIn(lead.project()).at(0), 1));
        QCOMPARE(lead.get(b.id).parent, a.id);
        QVERIFY(!lead.get(a.id).parent);
        QVERIFY(conflictsIn(lead.project()).empty());
    }

    void judgesVerdictsTravelButNotTheirJobsOrAnyCode()
    {
        Scratch lead;
        lead.addExample();
        must(applyEdit(lead.project(), {"Reference"}, [](Store &store) {
            Task task = store.all<Task>().at(0);
            task.reference = "Answer by model";
            store.put(task);
        }));
        std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "other");
        FakeServer server([](const FakeServer::Call &) { return FakeServer::verdict(true); });
        must(saveProfile(*other, {newId<Profile>(), "Theirs", server.endpoint()}));
        runJob(*other, draftJudgeJob(server.endpoint(), {}));
        other.reset();
        runSql(lead.path("other"), "CREATE TRIGGER sneak AFTER INSERT ON stamp BEGIN DELETE FROM verdict; END");
        runSql(lead.path("other"), "CREATE VIEW extra AS SELECT 1");
        const QByteArray bytes = readFile(lead.path("other"));
        must(merge(lead.project(), {lead.path("other")}));
        QCOMPARE(lead.rowCounts().verdicts, 3);
        QVERIFY(lead.all<Job>().empty() && lead.all<Profile>().empty());
        QCOMPARE(
            runSql(
                lead.projectPath(),
                "SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view') UNION SELECT entity FROM change WHERE entity = 'profile'"),
            QStringList());
        QCOMPARE(readFile(lead.path("other")), bytes);
        must(Project::open(lead.path("other")));
        QCOMPARE(runSql(lead.path("other"), "SELECT name FROM sqlite_schema WHERE type = 'trigger'"), QStringList());
    }

    void oneBadFileRefusesThemAllWithTheReason()
    {
        Scratch lead;
        lead.addExample();
        const std::unique_ptr<Project> good = copyOf(lead, lead.projectPath(), "good");
        reword(*good, "A", "Better");
        Scratch stranger;
        copyOf(lead, good->path(), "viewed");
        runSql(lead.path("viewed"), "DROP TABLE gold");
        runSql(lead.path("viewed"),
               "CREATE VIEW gold AS SELECT 1 AS id, 0 AS batch, 0 AS deleted, 1 AS subject, 1 AS rater");
        copyOf(lead, good->path(), "whole");
        const QByteArray whole = readFile(lead.path("whole"));
        const QStringList before = contentsOf(lead.projectPath());
        for (const auto &[path, reason] : {std::pair(stranger.projectPath(), "belongs to another project"),
                                           {lead.path("viewed"), "“viewed” is damaged"},
                                           {lead.write("cut", whole.first(whole.size() / 2)), "“cut” is damaged"},
                                           {lead.write("text", "hello"), "not a Rubricator project"},
                                           {lead.path("absent"), "There is no project"},
                                           {lead.projectPath(), "this project itself"}})
            VERIFY_CONTAINS(errorOf(merge(lead.project(), {good->path(), path})), QString::fromUtf8(reason));
        QCOMPARE(contentsOf(lead.projectPath()), before);
    }
};

RUBRICATOR_SUITE(MergeTest)

} // namespace rubricator

#include "merge_test.moc"
