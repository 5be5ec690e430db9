#pragma once

#include "core/model/progress.h"
#include "core/model/task.h"
#include "core/store/store.h"

namespace rubricator {

struct TaskQuery {
    enum Status { Active, WithoutRubric, WithoutResponse, Archived, Any };
    QString text; ///< Looked for in titles, ids, conversations and criteria.
    QString tag;
    Status status = Active;
    int limit = -1;
    bool onlySendable = false; ///< Without those marked "never send to a model".
};

/// The oldest first. With a text it may use further connections, so it is not for inside a write.
std::vector<Id<Task>> findTasks(Store &store, const TaskQuery &query, const Progress &progress = {});
/// The tasks whose outsideId() this is.
std::vector<Id<Task>> tasksNamed(Store &store, const QString &outsideId);

struct TaskSummary {
    QString title;
    int rubrics = 0; ///< Its own, without the shared ones.
    int responses = 0;
};
TaskSummary summariseTask(Store &store, Id<Task> task);

std::vector<Response> responsesOf(Store &store, Id<Task> task);
/// Whether the response is there, and its task not marked "never send to a model".
bool isSendable(Store &store, Id<Response> response);
QStringList taskTags(Store &store);
QStringList sourceNames(Store &store);

} // namespace rubricator
