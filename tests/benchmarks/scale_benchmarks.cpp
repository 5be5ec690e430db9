#include "core/store/raters.h"
#include "core/store/verdicts.h"
#include "tests/benchmarks/benchmark.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/text_field.h"

#include <QLineEdit>
#include <QProcess>
#include <QTextStream>

namespace rubricator {

namespace {

void await(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    settle();
}

void reportProcess(const QString &what, const QStringList &arguments, int runs = 1)
{
    std::vector<ProcessFigures> all(static_cast<size_t>(runs));
    std::ranges::generate(all, [&] { return timeCli(arguments); });
    std::ranges::sort(all, {}, &ProcessFigures::seconds);
    report(what, all[all.size() / 2].seconds * 1000, QString("ms, %1 MB").arg(qRound(all[all.size() / 2].megabytes)));
}

void judgeEverything(const QString &path)
{
    Store store(path);
    const Gradebook book = loadGradebook(store, {});
    store.bulk([&] {
        const Id<Rater> judge = ensureRater(store, "Coin", RaterKind::Model);
        for (const Gradebook::Sheet &sheet : book.sheets) {
            for (const Outline::Node &node : book.rubric(sheet).outline.nodes) {
                const Judged seen{book.response(sheet).seen.task, book.response(sheet).seen.response, node.digest};
                const Id<Verdict> id = verdictId(seen, judge, 0);
                store.put(Verdict{id, book.response(sheet).id, node.id, judge, 0, Answer::Level, double(id.value % 2),
                                  seen, timestamp(), QString(300, u'x')});
            }
        }
    });
}

void timeStart(const QString &size, const QString &path)
{
    std::vector<std::pair<qint64, QByteArray>> starts;
    for (int i = 0; i < 5; ++i) {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {"--open", path});
        process.waitForReadyRead();
        starts.emplace_back(clock.elapsed(), process.readAll().trimmed());
        process.waitForFinished();
    }
    std::ranges::sort(starts);
    report(size + "start to a usable window", double(starts[2].first),
           "ms, " + QString::fromLatin1(starts[2].second) + " MB");
}

void timeSearches(const QString &size, Driver &app, int tasks)
{
    auto *list = app.find<ItemList>("Tasks");
    auto *search = app.find<QLineEdit>("Search tasks and criteria");
    for (const auto &[kind, text] : {std::pair("a common word", "fever pain"),
                                     {"Chinese, in 1 task of 100", "立即就"},
                                     {"what nothing holds", "the patient sneezes"},
                                     {"that, with an accent", "the patiënt"}}) {
        std::vector<double> times;
        double pause = 0;
        for (int run = 0; run < 5; ++run) {
            search->clear();
            await([&] { return list->count() == tasks; });
            QTest::qWait(300);
            QElapsedTimer clock;
            clock.start();
            search->setText(QString::fromUtf8(text));
            pause = std::max(pause, longestPauseUntil([&] { return list->count() != tasks; }));
            times.push_back(double(clock.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        report(size + "first page of a search for " + QLatin1String(kind), times[2],
               QString("ms (longest pause %1)").arg(pause, 0, 'f', 1));
    }
    search->clear();
    await([&] { return list->count() == tasks; });
}

void timeEdits(const QString &size, Driver &app)
{
    const auto keys = [&](const QString &what, const QString &key) {
        QTest::qWait(1500);
        timeEach(size + what, 21, [&](int) {
            app.press(key);
            settle();
        });
    };
    app.find("Tasks")->setFocus();
    keys("show the next task", "Down");
    app.find("Criteria")->setFocus();
    keys("change a weight", "Ctrl+Up");
    app.press("Ctrl+2");
    app.find("Criteria and answers")->setFocus();
    keys("answer a criterion", "Y");
    keys("show the next response", "Right");
}

void timeEditsDuringImport(const QString &size, const QString &file)
{
    Scratch scratch;
    scratch.addExample();
    Driver app(scratch.projectPath());
    app.find("Criteria")->setFocus();
    app.drop({file});
    QTest::qWait(200);
    timeEach(size + "change a weight during the import", 21, [&](int) {
        app.press("Ctrl+Up");
        settle();
    });
    await([&] { return app.message().contains("Added"); });
}

} // namespace

void openAndReport(const QString &project)
{
    Driver app(project);
    await([&] {
        const QList<TextField *> fields = app.window.findChildren<TextField *>();
        return std::ranges::any_of(
            fields, [](const TextField *field) { return field->isVisible() && field->text().size() > 100; });
    });
    QTextStream(stdout) << qRound(peakMegabytes()) << Qt::endl;
}

void benchmarkScale(int tasks)
{
    const QString size = QString("%L1 tasks: ").arg(tasks);
    const ScratchFolder folder;
    const QString path = qEnvironmentVariable("RUBRICATOR_BENCHMARK_PROJECT", folder.path("large.rubricator"));
    const QString file = writeLargeTasks(folder, tasks);
    reportProcess(size + QString("import %1 MB").arg(QFileInfo(file).size() / 1'000'000), {"import", path, file});
    timeEditsDuringImport(size, file);
    reportProcess(size + "export", {"export", path, "--format", "healthbench", "--output", folder.path("out.jsonl")},
                  3);
    timeCli({"import", path, writeLargeResponses(folder, tasks)});
    judgeEverything(path);
    reportProcess(size + "score by every tag, with intervals", {"score", path, "--json"}, 3);
    timeStart(size, path);
    benchmarkMigration(size, path);
    Driver app(path);
    timeSearches(size, app, tasks);
    timeEdits(size, app);
    benchmarkChangeSets(size, path);
}

} // namespace rubricator
