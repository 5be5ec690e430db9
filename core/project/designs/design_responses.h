#pragma once

#include "core/model/design.h"
#include "core/model/task.h"
#include "core/project/project.h"

namespace rubricator {

/// A design's picture, ready to be a response.
struct DesignResponse {
    QString source;
    Attachment picture;
    QByteArray bytes;
};

/// For a background thread.
std::vector<DesignResponse> prepareDesignResponses(Store &store, const std::vector<Id<Design>> &designs);
/// With no task, makes one that has the design review rubric. Returns the task.
Result<Id<Task>> addDesignResponses(Project &project, Id<Task> task, const std::vector<DesignResponse> &designs);

} // namespace rubricator
