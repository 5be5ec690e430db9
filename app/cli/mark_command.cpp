#include "app/cli/command.h"
#include "core/project/task_edits.h"
#include "core/store/tasks.h"

namespace rubricator {

namespace {

Report runMark(const Arguments &arguments)
{
    if (arguments.has("never-send") == arguments.has("may-send"))
        throw Error(Tr::tr("Give either --never-send or --may-send."), Error::Usage);
    if (!arguments.has("task") && !arguments.has("tag"))
        throw Error(Tr::tr("Choose the tasks with --task or --tag."), Error::Usage);
    const std::unique_ptr<Project> project = arguments.openProject();
    const std::vector<Id<Task>> tasks = orThrow(project->read([&](Store &store) {
        return arguments.has("task") ? arguments.tasks(store)
                                     : findTasks(store, {.tag = arguments.required("tag"), .status = TaskQuery::Any});
    }));
    if (tasks.empty())
        throw Error(Tr::tr("No task has the tag “%1”.").arg(arguments.text("tag")), Error::NotFound);
    orThrow(setNeverSend(*project, tasks, arguments.has("never-send")));
    return {{{"marked", qint64(tasks.size())}}, Tr::tr("Marked %Ln task(s).", nullptr, int(tasks.size()))};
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
