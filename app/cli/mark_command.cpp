#include "app/cli/command.h"
#include "core/project/authoring/task_reads.h"
#include "core/project/task_edits.h"

namespace rubricator {

namespace {

Report runMark(const Arguments &arguments)
{
    if (arguments.has("never-send") == arguments.has("may-send"))
        throw Error(Tr::tr("Give either --never-send or --may-send."), Error::Usage);
    if (!arguments.has("task") && !arguments.has("tag"))
        throw Error(Tr::tr("Choose the tasks with --task or --tag."), Error::Usage);
    const std::unique_ptr<Project> project = arguments.openProject();
    const SelectTasks selection =
        arguments.has("task") ? SelectTasks{arguments.all("task")} : SelectTasks{.tag = arguments.required("tag")};
    const MarkedTasks marked =
        orThrow(project->apply(SetNeverSend{orThrow(project->read(selection)), arguments.has("never-send")}));
    return {toJson(marked).toObject(), Tr::tr("Marked %Ln task(s).", nullptr, marked.count)};
}

} // namespace

Command markCommand()
{
    return {"mark",
            Tr::tr("Keep tasks from ever being sent to a model, or allow that again."),
            "mark study.rubricator --tag patients --never-send",
            {},
            {{"task", Tr::tr("The task with this id. May be repeated."), "ID"},
             {"tag", Tr::tr("The tasks with this tag."), "TAG"},
             {"never-send", Tr::tr("No job sends them.")},
             {"may-send", Tr::tr("Take that mark off.")}},
            runMark};
}

} // namespace rubricator
