#include "core/project/authoring/revisions.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/grading/grading.h"
#include "core/project/models/model_setup.h"
#include "core/project/task_edits.h"
#include "core/project/team/log_text.h"
#include "core/store/project_file.h"
#include "core/store/rubrics.h"
#include "core/store/safety/soundness.h"
#include "core/store/tasks.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/team.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace rubricator {

namespace {

std::unique_ptr<Project> copyOf(Scratch &scratch, const QString &from, const QString &name)
{
    must(attempt([&] { copyProjectFile(from, scratch.path(name)); }));
    std::unique_ptr<Project> copy = must(Project::open(scratch.path(name)));
    must(copy->signIn(name));
    return copy;
}

template <class T> std::vector<T> liveIn(Project &project)
{
    return must(project.read([](Store &store) { return store.all<T>(); }));
}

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

std::vector<Conflict> conflictsIn(Project &project)
{
    return must(project.read(openConflicts));
}

/// Every value that a person can see: in the rows, in the trees, or as a version in a conflict.
QSet<QString> visibleValues(Project &project)
{
    QSet<QString> values;
    for (const Task &task : liveIn<Task>(project))
        values << task.title;
    for (const Rubric &rubric : liveIn<Rubric>(project)) {
        for (const Criterion &criterion :
             must(project.read([&](Store &store) { return criteriaOf(store, rubric.id); })))
            values << criterion.text << criterion.guidance;
    }
    for (const Conflict &conflict : conflictsIn(project)) {
        for (const Conflict::Version &version : conflict.versions)
            values << version.value.toString();
    }
    return values;
}

QStringList conflictList(Project &project)
{
    QStringList list;
    for (const Conflict &conflict : conflictsIn(project)) {
        for (const Conflict::Version &version : conflict.versions)
            list.append(QString::number(conflict.row) + conflict.field + version.value.toString());
    }
    return list;
}

/// What is written starts with "new", and is unlike anything else.
void editAtRandom(Project &project, QRandomGenerator &random)
{
    const auto pick = [&](const auto &items) { return items.at(size_t(random.bounded(int(items.size())))); };
    const std::vector<Criterion> criteria = liveIn<Criterion>(project);
    if (criteria.empty())
        return;
    const Criterion one = pick(criteria);
    const Rubric rubric = must(project.read([&](Store &store) { return store.get(one.rubric); }));
    const QString text = QString("new %1").arg(random.generate64());
    const Id<Criterion> other = pick(must(project.read([&](Store &store) { return criteriaOf(store, rubric.id); }))).id;
    const auto responses = must(project.read([&](Store &store) { return responsesOf(store, rubric.task); }));
    const std::vector<std::function<Result<>()>> edits{
        [&] { return editCriteria(project, {"Text"}, {one.id}, [&](Criterion &criterion) { criterion.text = text; }); },
        [&] {
            return editCriteria(project, {"Guidance"}, {one.id},
                                [&](Criterion &criterion) { criterion.guidance = text; });
        },
        [&] {
            return insertCriteria(project, {"Add"}, rubric.id, {other}, {{.text = text}}).map([](const CriterionIds &) {
            });
        },
        [&] { return moveCriteria(project, rubric.id, {one.id}, {other}); },
        [&] { return moveCriteria(project, rubric.id, {other}, {one.id}); },
        [&] { return deleteCriteria(project, rubric.id, {one.id}); },
        [&] { return modify<Task>(project, {"Title"}, {rubric.task}, [&](Task &task) { task.title = text; }); },
        [&] { return setVerdict(project, responses.front().id, one.id, Answer::Level, random.bounded(2)); },
        [&] { return project.undo().map([](int) {}); },
        [&] { return random.bounded(3) > 0 ? Result<>() : removeAll<Task>(project, {"Delete"}, {rubric.task}); },
        [&] { return random.bounded(3) > 0 ? Result<>() : removeAll<Rubric>(project, {"Delete"}, {rubric.id}); }};
    std::ignore = pick(edits)(); // a group is refused a move into itself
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
        Store store(lead.project().path());
        Progress progress;
        for (const auto &[from, to] : {std::pair<QString, QString>("A", "D"), {"B", "E"}}) {
            reword(*ada, from, to);
            const Incoming incoming(store, {ada->path()}, progress);
            for (const bool rehearsal : {true, false})
                store.edit({newId<Edit>(), {}, "Merge", {}, rehearsal},
                           [&] { mergeIncoming(store, incoming, progress); });
            QVERIFY(criterionCalled(lead.project(), to).id);
        }
    }

    void anyOrderGivesTheSameProjectAndLosesNoEdit_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("RUBRICATOR_TEST_SEEDS", "12").toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void anyOrderGivesTheSameProjectAndLosesNoEdit()
    {
        QFETCH(int, seed);
        QRandomGenerator random{quint32(seed)};
        Scratch base;
        addTasks(base, 2);
        QStringList paths;
        QSet<QString> written;
        size_t verdicts = 0;
        for (const QString &name : QStringList{"a", "b", "c"}) {
            const std::unique_ptr<Project> copy = copyOf(base, base.projectPath(), name);
            for (int i = 0; i < 16; ++i) {
                editAtRandom(*copy, random);
                if (i == 7) { // partial work, which may arrive before or after the rest
                    copyOf(base, copy->path(), name + "-early");
                    paths.append(base.path(name + "-early"));
                }
            }
            written += visibleValues(*copy);
            verdicts += size_t(runSql(copy->path(), "SELECT id FROM verdict WHERE NOT deleted").size());
            paths.append(copy->path());
        }
        written.removeIf([](const QString &value) { return !value.startsWith(u"new"); });

        QStringList contents;
        QStringList conflicts;
        for (int order = 0; order < 4; ++order) {
            std::ranges::shuffle(paths, random);
            // The last two start from one of the copies, and take the rest a file at a time.
            const std::unique_ptr<Project> into =
                copyOf(base, order < 2 ? base.projectPath() : paths.back(), QString("into%1").arg(order));
            for (const QStringList &files :
                 order < 2 ? QList<QStringList>{paths} : QList{paths.first(1), paths.mid(1, 1), paths.sliced(2)})
                must(merge(*into, files));
            if (order == 0) {
                contents = contentsOf(into->path());
                conflicts = conflictList(*into);
            }
            QCOMPARE(contentsOf(into->path()).filter(QRegularExpression("^\\D")),
                     contents.filter(QRegularExpression("^\\D")));
            QCOMPARE(conflictList(*into), conflicts);
            QCOMPARE(checkProjectFile(into->path()), QStringList());
            QCOMPARE(written - visibleValues(*into), QSet<QString>());
            QCOMPARE(size_t(runSql(into->path(), "SELECT id FROM verdict WHERE NOT deleted").size()), verdicts);

            const QStringList once = contentsOf(into->path());
            const MergeReport again = must(merge(*into, paths));
            QCOMPARE(again.added() + again.updated(), 0);
            QCOMPARE(contentsOf(into->path()), once);
        }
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
        QCOMPARE(lead.census().tasks, 2);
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
        QCOMPARE(lead.census().rubrics, 0);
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
        must(lead.project().apply({"Reference"}, [](Store &store) {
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
        QCOMPARE(lead.census().verdicts, 3);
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
