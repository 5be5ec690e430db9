#include "app/cli/job_support.h"
#include "core/project/exporting.h"

namespace rubricator {

namespace {

Report runJudge(const Arguments &arguments)
{
    JudgeOptions options{arguments.filter(), arguments.count("repeats", 1, 100).value_or(1)};
    options.filter.rater.clear(); // the judge is the rater
    const std::unique_ptr<Project> project = arguments.openProject();
    const JobDraft draft = draftJudgeJob(endpointFrom(arguments, *project), options);
    orThrow(project->read([&](Store &store) { checkFilter(store, options.filter); }));
    return runJobToEnd(arguments, *project, draft);
}

} // namespace

Command judgeCommand()
{
    return {"judge",
            Tr::tr("Have a model grade every response that it has not graded yet."),
            "judge study.rubricator --provider openai --model my-model --base-url http://localhost:8000/v1",
            {},
            modelOptions() + filterOptions() +
                QList<QCommandLineOption>{
                    {"repeats", Tr::tr("Ask each question this many times; scores use the mean."), "N"}},
            runJudge};
}

} // namespace rubricator
