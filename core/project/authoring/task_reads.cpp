#include "core/project/authoring/task_reads.h"

#include "core/store/tasks.h"

namespace rubricator {

std::vector<Id<Task>> FindTasks::operator()(Store &store, Progress &progress) const
{
    return findTasks(store, query, progress);
}

std::vector<Id<Task>> SelectTasks::operator()(Store &store) const
{
    if (outsideIds.isEmpty()) {
        std::vector<Id<Task>> tagged = findTasks(store, {.tag = tag, .status = TaskQuery::Any});
        if (tagged.empty())
            throw Error(Tr::tr("No task has the tag “%1”.").arg(tag), Error::NotFound);
        return tagged;
    }
    std::vector<Id<Task>> found;
    for (const QString &name : outsideIds) {
        const std::vector<Id<Task>> named = tasksNamed(store, name);
        if (named.empty())
            throw Error(Tr::tr("No task has the id “%1”.").arg(name), Error::NotFound);
        found.insert(found.end(), named.begin(), named.end());
    }
    return found;
}

Task LoadTask::operator()(Store &store) const
{
    return store.get(task);
}

TaskSummary SummariseTask::operator()(Store &store) const
{
    return summariseTask(store, task);
}

std::vector<Response> ListResponses::operator()(Store &store) const
{
    return responsesOf(store, task);
}

QStringList ListTaskTags::operator()(Store &store) const
{
    return taskTags(store);
}

} // namespace rubricator
