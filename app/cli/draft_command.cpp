#include "app/cli/job_support.h"

namespace rubricator {

namespace {

Report runDraft(const Arguments &arguments)
{
    DraftOptions options{.filter = {.tag = arguments.text("tag")},
                         .useReference = !arguments.has("no-reference"),
                         .examples = arguments.count("examples", 0, 5).value_or(0),
                         .guidelines = arguments.fileText("guidelines"),
                         .secondPass = arguments.has("second-pass"),
                         .shape = arguments.choice<DraftShape>("shape").value_or(DraftShape::Automatic)};
    const std::unique_ptr<Project> project = arguments.openProject();
    options.filter.tasks = arguments.tasks(*project);
    return runJobToEnd(arguments, *project, draftWritingJob(endpointFrom(arguments, *project), options));
}

} // namespace

Command draftCommand()
{
    return {"draft",
            Tr::tr("Have a model write a rubric for each task."),
            "draft study.rubricator --profile my-model --examples 2 --second-pass",
            {},
            modelOptions() +
                QList<QCommandLineOption>{
                    {"tag", Tr::tr("Only the tasks with this tag."), "TAG"},
                    {"task", Tr::tr("Only the task with this id. May be repeated."), "ID"},
                    {"no-reference", Tr::tr("Do not show the model the reference answer.")},
                    {"examples", Tr::tr("Show it this many rubrics that people wrote for other tasks."), "N"},
                    {"guidelines", Tr::tr("A text file to use in place of the standard guidelines."), "PATH"},
                    {"second-pass", Tr::tr("Have it mend what the checks find.")},
                    {"shape", Tr::tr("list, tree, or auto: a tree for a long document."), "SHAPE"}},
            runDraft};
}

} // namespace rubricator
