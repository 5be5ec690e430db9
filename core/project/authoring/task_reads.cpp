#include "core/project/authoring/task_reads.h"

#include "core/project/analysis/filters.h"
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
    return ResolveTasks{outsideIds}(store);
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
