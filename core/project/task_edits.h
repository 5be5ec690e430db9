#pragma once

#include "core/model/task.h"
#include "core/project/project.h"

namespace rubricator {

/// Changes each of the items as one edit. Criteria and rubrics go through rubric_edits.h instead.
template <class T>
Result<> modify(Project &project, const Step &step, const std::vector<Id<T>> &ids,
                const std::function<void(T &)> &change)
{
    return project.apply(step, [&](Store &store) {
        for (const Id<T> id : ids) {
            T value = store.get(id);
            change(value);
            store.put(value);
        }
    });
}

template <class T> Result<> removeAll(Project &project, const Step &step, const std::vector<Id<T>> &ids)
{
    return project.apply(step, [&](Store &store) {
        for (const Id<T> id : ids)
            store.remove(id);
    });
}

/// With one empty turn, and no rubric.
Result<Id<Task>> createTask(Project &project);
Result<Id<Response>> createResponse(Project &project, Id<Task> task);

Result<> setNeverSend(Project &project, const std::vector<Id<Task>> &tasks, bool never);

/// Files that are read and converted, and ready to be stored.
using PreparedFiles = std::vector<std::pair<Attachment, QByteArray>>;

/// For a background thread. Throws, naming the file, for one that is not an image.
PreparedFiles prepareImages(const QStringList &paths);
Result<> addTaskImages(Project &project, Id<Task> task, const PreparedFiles &images);

/// Adds and removes tags, keeping the order of those that stay.
void retag(QStringList &tags, const QStringList &added, const QStringList &removed);

} // namespace rubricator
