#include "core/project/jobs/job_control.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fake_server.h"

namespace rubricator {

namespace {

/// Twelve criteria and one response of 2,000 characters for each task.
void addSyntheticTasks(Scratch &scratch, int tasks)
{
    QByteArray rubrics;
    QByteArray responses;
    for (int task = 0; task < tasks; ++task) {
        QJsonArray criteria;
        for (int i = 0; i < 12; ++i)
            criteria.append(QString("Says what to do about the symptom numbered %1, and by when.").arg(i));
        rubrics += jsonBytes(QJsonObject{{"id", QString::number(task)},
                                         {"prompt", QString("What about case %1?").arg(task)},
                                         {"rubric", criteria}}) +
                   '\n';
        responses += jsonBytes(QJsonObject{{"prompt_id", QString::number(task)},
                                           {"completion", QString("See a doctor. ").repeated(143)}}) +
                     '\n';
    }
    must(scratch.importText("tasks.jsonl", rubrics));
    must(scratch.importText("responses.jsonl", responses));
}

FakeServer::Script answeringAfter(int delayMs)
{
    FakeServer::Answer answer = FakeServer::verdict(true);
    answer.delayMs = delayMs;
    return [answer](const FakeServer::Call &) { return answer; };
}

void judgeInWindow(int tasks, int delayMs, int concurrency)
{
    Scratch scratch;
    addSyntheticTasks(scratch, tasks);
    const FakeServer server(answeringAfter(delayMs));
    Driver app(scratch.projectPath());
    app.window.registry().trigger("jobs.show");
    settle();
    QElapsedTimer clock;
    clock.start();
    const Id<Job> job = must(startJob(app.project(), draftJudgeJob(server.endpoint(concurrency), {}), {})).id;
    const double pause = longestPauseUntil([&] { return !app.project().jobs().isRunningHere(job); });
    const double seconds = double(clock.elapsed()) / 1000;
    report(QString("Judge %L1 criteria, %2 at a time, against a %3 ms server")
               .arg(tasks * 12)
               .arg(concurrency)
               .arg(delayMs),
           double(scratch.rowCounts().verdicts) / seconds, "stored a second");
    report("Longest pause of the window meanwhile", pause, "ms");
}

} // namespace

void benchmarkJudging()
{
    judgeInWindow(1000, 200, 128);
    judgeInWindow(2000, 0, 128);
}

void benchmarkLongRun()
{
    Scratch scratch;
    addSyntheticTasks(scratch, 50'000);
    const FakeServer server(answeringAfter(0));
    const ProcessFigures run = timeCli(
        {"judge", scratch.projectPath(), "--model", "fake", "--base-url", server.url(), "--concurrency", "128"});
    report(QString("Judge %L1 criteria on the command line").arg(scratch.rowCounts().verdicts), run.seconds, "s");
    report("Its peak memory", run.megabytes, "MB");
}

} // namespace rubricator
