#include "core/project/erasure.h"
#include "core/store/blobs.h"
#include "core/store/project_file.h"
#include "core/store/rubrics.h"
#include "core/store/safety/erasure.h"
#include "core/store/safety/soundness.h"
#include "core/store/tasks.h"
#include "core/sync/change_reader.h"
#include "core/sync/merger.h"
#include "tests/support/edits.h"
#include "tests/support/team.h"

#include <QRandomGenerator>
#include <QTest>

namespace rubricator {

namespace {

/// Carries change sets as a hub would: each copy's since its last, and the files beside them.
class Courier
{
public:
    std::vector<ChangeSet> sets;

    /// Of a copy, from now on.
    void follow(Project &project) { m_cursors[project.path()] = currentCursor(Store(project.path()).database()); }

    ChangeSet collect(Project &project)
    {
        Store store(project.path());
        ChangeSet changes = changesSince(store, m_cursors[project.path()]);
        m_cursors[project.path()] = changes.next;
        for (const QString &hash : changes.files()) {
            if (const std::optional<QByteArray> bytes = filesIn(store.database())(hash))
                m_files.insert(hash, *bytes);
        }
        sets.push_back(changes);
        return changes;
    }

    Result<Merged> deliver(Project &project, const ChangeSet &changes) const
    {
        return applyEdit(project, {.label = "Sync", .undoable = false}, [&](Store &store) {
            return applyChanges(store, "hub", changes, [&](const QString &hash) {
                return m_files.contains(hash) ? std::optional(m_files[hash]) : std::nullopt;
            });
        });
    }

    /// In the order of `sets`. One that comes too early goes to the back.
    void deliverAll(Project &project) const
    {
        std::deque<ChangeSet> waiting(sets.begin(), sets.end());
        for (size_t refusals = 0; !waiting.empty(); waiting.pop_front()) {
            const Result<Merged> applied = deliver(project, waiting.front());
            refusals = applied ? 0 : refusals + 1;
            if (!applied && (applied.error().kind != Error::NotFound || refusals > waiting.size()))
                must(applied);
            if (!applied)
                waiting.push_back(waiting.front());
        }
    }

private:
    QHash<QString, Cursor> m_cursors;
    QHash<QString, QByteArray> m_files;
};

/// A judge's rating of a response, which a later run replaces.
void rateAsJudge(Project &project, Id<Response> response, double value)
{
    const Rater judge{Hasher().add(u"judge").id<Rater>(), "Judge", RaterKind::Model};
    Store store(project.path());
    store.bulk([&] {
        store.put(judge);
        store.put(Rating{ratingId(response, judge.id, u"likert"), response, judge.id, "likert", 0, value});
    });
}

/// Does all kinds of work in several copies, and keeps count of what has to come of it.
/// Task t0 is about Jane Roe, whose name may be erased. Task t1 may be erased whole.
class RandomWork
{
public:
    RandomWork(Scratch &base, QRandomGenerator &random) : m_base(base), m_random(random)
    {
        for (const Task &task : base.all<Task>())
            m_tasks.insert(task.externalId, task.id);
    }

    bool erasedName = false;
    bool erasedTask = false;
    QHash<Id<Response>, double> lastRatings;

    void doSomething(Project &project)
    {
        const std::vector<Criterion> criteria = liveIn<Criterion>(project);
        if (criteria.empty())
            return;
        const Criterion one = pick(criteria);
        const auto read = [&](auto request) { return must(project.read(request)); };
        const Rubric rubric = read([&](Store &store) { return store.get(one.rubric); });
        const Id<Criterion> other = pick(read([&](Store &store) { return criteriaOf(store, rubric.id); })).id;
        const std::vector<Response> responses = read([&](Store &store) { return responsesOf(store, rubric.task); });
        const Id<Response> response = responses.empty() ? Id<Response>() : responses.front().id;
        const QString text = newText(project, rubric.task);
        const auto rarely = [&](int oneIn) { return m_random.bounded(oneIn) == 0; };

        // Some are refused, as a group is a move into itself.
        switch (m_random.bounded(17)) {
        case 0: std::ignore = editCriteria(project, {"Text"}, {one.id}, [&](Criterion &it) { it.text = text; }); break;
        case 1:
            std::ignore = editCriteria(project, {"Guide"}, {one.id}, [&](Criterion &it) { it.guidance = text; });
            break;
        case 2: std::ignore = insertCriteria(project, {"Add"}, rubric.id, {other}, {{.text = text}}); break;
        case 3: std::ignore = moveCriteria(project, rubric.id, {one.id}, {other}); break;
        case 4: std::ignore = moveCriteria(project, rubric.id, {other}, {one.id}); break;
        case 5: std::ignore = project.apply(DeleteCriteria{rubric.id, {one.id}}); break;
        case 6: std::ignore = project.apply(SetTaskText{rubric.task, SetTaskText::Title, text}); break;
        case 7: std::ignore = setVerdict(project, response, one.id, Answer::Level, m_random.bounded(2)); break;
        case 8: std::ignore = setVerdictNote(project, response, one.id, text); break;
        case 9: std::ignore = project.undo(); break;
        case 10: std::ignore = rarely(3) && project.apply(DeleteTasks{{rubric.task}}); break;
        case 11: std::ignore = rarely(3) && project.apply(DeleteRubric{rubric.id}); break;
        case 12: importTask(project); break;
        case 13:
            if (response)
                rateAsJudge(project, response, lastRatings[response] = 1000 - ++m_count); // it sorts ever lower
            break;
        case 14: {
            const QByteArray bytes = "picture " + text.toUtf8().replace("Jane Roe", "");
            std::ignore = addTaskImages(project, rubric.task, {{{text, blobHash(bytes), true}, bytes}});
            break;
        }
        case 15: erasedName |= rarely(2) && project.apply(Erase{{m_tasks["t0"]}, {"jane roe"}}); break;
        default: erasedTask |= rarely(3) && project.apply(Erase{{m_tasks["t1"]}});
        }
    }

private:
    template <class T> T pick(const std::vector<T> &items)
    {
        return items.at(size_t(m_random.bounded(int(items.size()))));
    }

    /// It starts with "new" and its task's id, and is unlike anything else.
    QString newText(Project &project, Id<Task> task)
    {
        const bool knowsOfErasure = !runSql(project.path(), "SELECT 1 FROM erasure WHERE phrases <> '[]'").isEmpty();
        const bool namesHer = task == m_tasks["t0"] && !knowsOfErasure && m_random.bounded(2) == 0;
        return QString("new %1 %2").arg(m_tasks.key(task)).arg(++m_count) +
               (namesHer ? QString(" Jane Roe") : QString());
    }

    void importTask(Project &project)
    {
        const QString name = QString("import %1").arg(++m_count);
        const QString file =
            m_base.write(name + ".jsonl", jsonBytes(QJsonObject{{"prompt", name}, {"rubric", QJsonArray{"D", "E"}}}));
        Store store(project.path());
        Progress progress;
        must(publishImport(project, stageImport(store, {{file}}, progress)));
    }

    Scratch &m_base;
    QRandomGenerator &m_random;
    QHash<QString, Id<Task>> m_tasks;
    int m_count = 0;
};

/// With its conflicts. Which states of a text were seen while it was being erased may differ, and so the equivalences.
QStringList stateOf(Project &project)
{
    QStringList state = contentsOf(project.path()).filter(QRegularExpression("^(?!equivalence)"));
    for (const Conflict &conflict : conflictsIn(project)) {
        for (const Conflict::Version &version : conflict.versions)
            state.append(QString("conflict|%1|%2|%3").arg(conflict.row).arg(conflict.field, version.value.toString()));
    }
    return state + runSql(project.path(), "SELECT 'key', * FROM import_key ORDER BY 2, 3");
}

QStringList differences(const QStringList &a, const QStringList &b)
{
    const QSet<QString> left(a.begin(), a.end());
    const QSet<QString> right(b.begin(), b.end());
    return (left - right).values() + (right - left).values();
}

#define VERIFY_SAME(a, b) QCOMPARE(differences(a, b).join(u'\n'), QString())

} // namespace

class SyncTest : public QObject
{
    Q_OBJECT

private slots:
    void anyOrderAndEitherTransportGiveTheSameProject_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("RUBRICATOR_TEST_SEEDS", "16").toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void anyOrderAndEitherTransportGiveTheSameProject()
    {
        QFETCH(int, seed);
        const bool copiesMeet = seed % 2 == 0;
        QRandomGenerator random{quint32(seed)};
        Scratch base;
        addTasks(base, 3);
        must(base.project().apply(SetTurnText{base.all<Task>().at(0).id, 0, "Jane Roe has a cough"}));

        RandomWork work(base, random);
        Courier courier;
        std::vector<std::unique_ptr<Project>> copies;
        QStringList paths;
        for (const QString &name : QStringList{"a", "b", "c"}) {
            courier.follow(*copies.emplace_back(copyOf(base, base.projectPath(), name)));
            paths.append(copies.back()->path());
        }
        for (int step = 0; step < 66; ++step) {
            Project &copy = *copies[size_t(step % 3)];
            work.doSomething(copy);
            if (random.bounded(4) == 0)
                courier.collect(copy);
            if (copiesMeet && random.bounded(8) == 0)
                must(merge(copy, {copies[size_t((step + random.bounded(1, 3)) % 3)]->path()}));
            if (step / 3 == 10) // partial work, which may arrive before or after the rest
                paths.append(copyOf(base, copy.path(), QString("early%1").arg(step))->path());
        }
        QSet<QString> written;
        QSet<QString> verdicts;
        for (const std::unique_ptr<Project> &copy : copies) {
            courier.collect(*copy);
            written += visibleValues(*copy);
            for (const QString &id : runSql(copy->path(), "SELECT id FROM verdict WHERE NOT deleted"))
                verdicts.insert(id);
        }
        written.removeIf([&](const QString &value) {
            return !value.startsWith(u"new") || (work.erasedTask && value.startsWith(u"new t1")) ||
                   (work.erasedName && (value.contains(u"Jane") || value.contains(u"[erased]")));
        });

        QStringList first;
        for (int order = 0; order < 6; ++order) {
            std::ranges::shuffle(paths, random);
            std::ranges::shuffle(courier.sets, random);
            // Two start from one of the copies. Then come all files at once, one at a time, or the change sets.
            const QString path = base.path(QString("into%1").arg(order));
            copyProjectFile(order < 4 ? base.projectPath() : paths.back(), path);
            std::unique_ptr<Project> into = must(Project::open(path));
            if (order == 0) {
                must(merge(*into, paths));
            } else if (order % 2 == 0) {
                for (const QString &each : std::as_const(paths))
                    must(merge(*into, {each}));
            } else {
                courier.deliverAll(*into);
                purgeFreePages(into->path());
            }
            const QStringList state = stateOf(*into);
            first = order == 0 ? state : first;
            VERIFY_SAME(state, first);
            QCOMPARE(checkProjectFile(into->path()), QStringList());

            // Where copies met, one may rightly have overwritten what another still shows.
            if (!copiesMeet) {
                QCOMPARE(written - visibleValues(*into), QSet<QString>());
                QCOMPARE(runSql(into->path(), "SELECT id FROM verdict WHERE NOT deleted").size(), verdicts.size());
            }
            for (auto last = work.lastRatings.begin(); last != work.lastRatings.end(); ++last)
                QCOMPARE(runSql(into->path(), QString("SELECT CAST(value AS INTEGER) FROM rating WHERE response = %1")
                                                  .arg(last.key().value)),
                         QStringList{QString::number(*last)});

            const QStringList once = contentsOf(into->path());
            const MergeReport again = must(merge(*into, paths));
            QCOMPARE(again.updated(), 0);
            courier.deliverAll(*into);
            VERIFY_SAME(contentsOf(into->path()).filter(QRegularExpression("^(?!equivalence)")),
                        once.filter(QRegularExpression("^(?!equivalence)")));

            into.reset();
            const QByteArray bytes = readFile(path);
            QCOMPARE(bytes.contains("Jane Roe"), !work.erasedName);
            QCOMPARE(bytes.contains("Question t1") || bytes.contains("new t1"), !work.erasedTask);
        }
    }

    void aCursorGivesOnlyWhatIsNewAndEchoesDieOut()
    {
        Scratch lead;
        addTasks(lead, 20);
        const std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "Other");
        Courier courier;
        QVERIFY(courier.collect(lead.project()).rows.size() > 100);
        courier.follow(*other);
        QVERIFY(courier.collect(lead.project()).isEmpty());

        const Id<Task> task = lead.all<Task>().at(7).id;
        must(lead.project().apply(SetTaskText{task, SetTaskText::Title, "Retitled"}));
        const ChangeSet edit = courier.collect(lead.project());
        QCOMPARE(edit.rows.size(), 1U);
        QCOMPARE(must(courier.deliver(*other, edit)).updated, 1);

        other->storeRater();
        QCOMPARE(must(courier.deliver(lead.project(), courier.collect(*other))).updated, 0);
        must(courier.deliver(*other, courier.collect(lead.project())));
        QVERIFY(courier.collect(*other).isEmpty() && courier.collect(lead.project()).isEmpty());

        // A cursor of another copy, or from before a backup was restored, says nothing of this one.
        Store store(other->path());
        QVERIFY(changesSince(store, edit.next).rows.size() > 100);
    }

    void anImportIsGivenOncePublishedThoughCursorsPassedItsRows()
    {
        Scratch lead;
        addTasks(lead, 1);
        const std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "Other");
        Courier courier;
        courier.follow(lead.project());
        const QString file = lead.write("late.jsonl", R"({"prompt": "Late", "rubric": ["D"]})");
        Store store(lead.project().path());
        Progress progress;
        StagedImport staged = stageImport(store, {{file}}, progress);
        must(lead.project().apply(SetTaskText{lead.all<Task>().at(0).id, SetTaskText::Title, "Meanwhile"}));
        QCOMPARE(courier.collect(lead.project()).rows.size(), 1U);

        must(publishImport(lead.project(), std::exchange(staged, {})));
        QCOMPARE(must(courier.deliver(*other, courier.collect(lead.project()))).added["task"], 1);
        Store theirs(other->path());
        QCOMPARE(stageImport(theirs, {{file}}, progress).added, 0);
    }

    void aDeletionWaitsForTheEditsThatItFollowed()
    {
        Scratch lead;
        addTasks(lead, 1);
        const std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "Other");
        Courier courier;
        courier.follow(lead.project());
        must(editCriteria(lead.project(), {"Reword"}, {lead.all<Criterion>().at(0).id},
                          [](Criterion &it) { it.text = "D"; }));
        const ChangeSet edit = courier.collect(lead.project());
        must(lead.project().apply(DeleteTasks{{lead.all<Task>().at(0).id}}));
        const ChangeSet deletion = courier.collect(lead.project());

        VERIFY_CONTAINS(errorOf(courier.deliver(*other, deletion)), "have not arrived yet");
        must(courier.deliver(*other, edit));
        must(courier.deliver(*other, deletion));
        QVERIFY(liveIn<Task>(*other).empty() && conflictsIn(*other).empty());
    }

    void aLaterResultWinsEvenIfTheClockWasSetBack()
    {
        Scratch lead;
        lead.addExample();
        const Id<Response> response = lead.all<Response>().at(0).id;
        rateAsJudge(lead.project(), response, 9);
        runSql(lead.projectPath(), "UPDATE rating SET version = version * 2");
        const std::unique_ptr<Project> earlier = copyOf(lead, lead.projectPath(), "Earlier");
        rateAsJudge(lead.project(), response, 3);
        must(merge(lead.project(), {earlier->path()}));
        must(merge(*earlier, {lead.projectPath()}));
        QCOMPARE(lead.all<Rating>().at(0).value, 3);
        QCOMPARE(liveIn<Rating>(*earlier).at(0).value, 3);

        // And over a row that a person had deleted.
        must(applyEdit(lead.project(), {"Delete"}, [&](Store &store) { store.remove(store.all<Rating>().at(0).id); }));
        rateAsJudge(lead.project(), response, 5);
        must(merge(*earlier, {lead.projectPath()}));
        QCOMPARE(liveIn<Rating>(*earlier).at(0).value, 5);
    }

    void aMalformedSetIsRefusedWhole()
    {
        Scratch lead;
        addTasks(lead, 1);
        const std::unique_ptr<Project> other = copyOf(lead, lead.projectPath(), "Other");
        Courier courier;
        courier.follow(lead.project());
        must(addTaskImages(lead.project(), lead.all<Task>().at(0).id, {{{"a.png", blobHash("a"), true}, "a"}}));
        const ChangeSet sound = courier.collect(lead.project());
        other->storeRater();
        const QStringList before = contentsOf(other->path());

        ChangeSet changes = sound;
        changes.rows.at(0).history.at(0).field = "unknown";
        VERIFY_CONTAINS(errorOf(courier.deliver(*other, changes)), "“hub” is damaged");
        changes = sound;
        changes.project = "another";
        VERIFY_CONTAINS(errorOf(courier.deliver(*other, changes)), "another project");
        VERIFY_CONTAINS(errorOf(Courier().deliver(*other, sound)), "picture or file");
        QCOMPARE(contentsOf(other->path()), before);
    }
};

RUBRICATOR_SUITE(SyncTest)

} // namespace rubricator

#include "sync_test.moc"
