#include "core/project/job_control.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fake_server.h"

namespace rubricator {

void benchmarkRubrics()
{
    if (!QFileInfo::exists(sharedData()))
        return;
    Scratch scratch;
    must(scratch.import({{sharedData("paperbench/pinn/expected_result.json")}}));
    Driver app(scratch.projectPath());
    app.find("Criteria")->setFocus();
    const auto keys = [&](const QString &what, const QString &sequence) {
        timeEach("2,551-node rubric: " + what, 20, [&](int i) {
            app.press(sequence.split(u' ').at(i % (sequence.count(u' ') + 1)));
            settle();
        });
    };
    keys("scroll a page", "PgDown");
    keys("change a weight", "Ctrl+Up");
    keys("take a criterion out of its group, or undo that", "Shift+Tab Ctrl+Z");
    app.press("Ctrl+2");
    app.find("Criteria and answers");
    keys("answer a criterion", "Y");
}

void benchmarkJudging()
{
    if (!QFileInfo::exists(sharedData()))
        return;
    Scratch scratch;
    must(scratch.import({{sharedData("healthbench/tasks.jsonl.gz")}}));
    QByteArray responses;
    for (const Task &task : scratch.all<Task>()) {
        for (const char *source : {"a", "b", "c", "d"})
            responses += jsonBytes(QJsonObject{{"prompt_id", task.externalId},
                                               {"source", QLatin1String(source)},
                                               {"completion", QString("See a doctor. ").repeated(150)}}) +
                         '\n';
    }
    must(scratch.importText("responses.jsonl", responses));
    const FakeServer server([](const FakeServer::Call &call) { return FakeServer::verdict(call.number % 2 == 0); });
    Driver app(scratch.projectPath());
    app.window.registry().trigger("mode.results");
    QElapsedTimer clock;
    clock.start();
    const Id<Job> job = must(startJob(app.project(), draftJudgeJob(server.endpoint(32), {}), {})).id;
    const double pause = longestPauseUntil([&] { return !app.project().jobs().isRunningHere(job); });
    report(QString("Judging %L1 criteria against an instant server").arg(server.count()),
           server.count() * 1000.0 / double(clock.elapsed()), "calls/s");
    report("Longest pause of the window meanwhile", pause, "ms");
}

} // namespace rubricator
