#include "core/store/project_file.h"
#include "core/sync/change_reader.h"
#include "core/sync/merger.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/team.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace rubricator {

namespace {

/// Half of them are new weights and half new verdicts, anywhere in the project.
void makeHundredEdits(Store &store, QRandomGenerator &random)
{
    const Rater rater{newId<Rater>(), "Editor", RaterKind::Person};
    store.edit({newId<Edit>(), rater.id, "Join"}, [&] { store.put(rater); });
    for (int i = 0; i < 50; ++i) {
        const qint64 anywhere = random.bounded(std::numeric_limits<qint64>::max() / 100 * 99);
        Verdict verdict = store.select<Verdict>("WHERE id > ? ORDER BY id LIMIT 1", {anywhere}).at(0);
        verdict.rater = rater.id;
        verdict.id = verdictId(verdict.judged, rater.id, 0);
        store.edit({newId<Edit>(), rater.id, "Grade"}, [&] { store.put(verdict); });
        Criterion criterion = store.get(verdict.criterion);
        criterion.weight += 1;
        store.edit({newId<Edit>(), rater.id, "Weigh"}, [&] { store.put(criterion); });
    }
}

} // namespace

void benchmarkChangeSets(const QString &size, const QString &project)
{
    const ScratchFolder folder;
    const QString copy = copyOf(folder, project, "copy")->path();
    constexpr int runs = 11;
    QRandomGenerator random(1);
    std::vector<ChangeSet> sets;
    std::vector<double> giving;
    for (int run = 0; run < runs; ++run) {
        const Cursor cursor = currentCursor(Store(project).database());
        Store editor(project);
        makeHundredEdits(editor, random);
        QElapsedTimer clock;
        clock.start();
        Store store(project); // with an empty cache
        sets.push_back(changesSince(store, cursor));
        giving.push_back(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(giving);
    report(size + "give 100 changes", giving[runs / 2],
           QString("ms (worst of %1: %2)").arg(runs).arg(giving.back(), 0, 'f', 1));

    const std::unique_ptr<Project> open = must(Project::open(copy));
    timeEach(size + "apply 100 changes", runs, [&](int run) {
        Store store(copy);
        store.edit({newId<Edit>(), {}, "Sync"}, [&] {
            if (const Merged merged = applyChanges(store, "other", sets[size_t(run)], {}); merged.added["verdict"] < 45)
                qFatal("The changes did not arrive");
        });
    });
}

void benchmarkMigration(const QString &size, const QString &project)
{
    const ScratchFolder folder;
    const QString older = folder.path("older.rubricator");
    copyProjectFile(project, older);
    rewriteInFormat1(older);
    if (!Project::needsUpgrade(older))
        qFatal("The project is not in format 1");
    const ProcessFigures figures = timeCli({"info", older});
    report(size + "migrate from format 1, with the backup", figures.seconds,
           QString("s, %1 MB").arg(qRound(figures.megabytes)));
}

void benchmarkHistory()
{
    for (const int edits : {2000, 8000}) {
        Scratch scratch;
        scratch.addExample();
        Criterion criterion = scratch.all<Criterion>().at(0);
        Store store(scratch.project().path());
        store.joinImport({}); // which spares a sync for each edit
        for (int i = 0; i < edits; ++i) {
            criterion.text = QString("Wording %1").arg(i);
            store.edit({newId<Edit>(), {}, "Reword"}, [&] { store.put(criterion); });
        }
        const QString copy = scratch.path("copy.rubricator");
        copyProjectFile(scratch.projectPath(), copy);
        const QString after = QString(" after %L1 edits to one criterion").arg(edits);
        report("Check" + after, timeCli({"check", copy}).seconds * 1000, "ms");
        report("Merge again" + after, timeCli({"merge", scratch.projectPath(), copy}).seconds * 1000, "ms");
    }
}

} // namespace rubricator
