#pragma once

#include "core/model/design.h"
#include "core/store/store.h"

namespace rubricator {

/// Which designs to list for the rater `me`.
struct DesignQuery {
    enum Status { Originals, ToDo, Finished, WithFlaws, Perturbed, Layered, Any };
    QString text; ///< Part of the name.
    Status status = Originals;
    Id<Rater> me;
    Id<Label> label; ///< Found to be a flaw. Another rater's answer counts only where `me` has answered too.
    Id<Rater> rater; ///< Has answered something; `me` by default.
};

/// The oldest first.
std::vector<Id<Design>> findDesigns(Store &store, const DesignQuery &query);
/// And no task.
bool hasOnlyDesigns(Store &store);
std::vector<Design> designsNamed(Store &store, const QString &name);

struct DesignSummary {
    QString name;
    int answered = 0;
    int boxes = 0;
};
DesignSummary summariseDesign(Store &store, Id<Design> design, Id<Rater> rater);

/// In order, as stored.
std::vector<Label> storedLabels(Store &store);
bool isLabelUsed(Store &store, Id<Label> label);

/// Everyone's, in the order of the labels, which are as stored.
std::vector<FullFinding> findingsOn(Store &store, Id<Design> design);
std::vector<Box> boxesOf(Store &store, Id<Finding> finding);

/// Those who have answered for any design.
std::vector<Rater> annotators(Store &store);

} // namespace rubricator
