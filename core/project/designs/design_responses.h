#pragma once

#include "core/model/design.h"
#include "core/model/task.h"
#include "core/model/tr.h"
#include "core/project/use_case.h"

namespace rubricator {

/// A design's picture, ready to be a response.
struct DesignResponse {
    QString source;
    Attachment picture;
    QByteArray bytes;
};

struct PrepareDesignResponses {
    std::vector<Id<Design>> designs;

    std::vector<DesignResponse> operator()(Store &store, Progress &progress) const;
};

struct AddDesignResponses {
    Id<Rater> author;
    Id<Task> task; ///< With none, one is made that has the design review rubric.
    std::vector<DesignResponse> designs;

    Step step() const { return {Tr::tr("Use designs as responses")}; }
    Id<Task> operator()(Store &store) const;
};

} // namespace rubricator
