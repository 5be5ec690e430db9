#pragma once

#include "core/jobs/ground_truth.h"
#include "core/model/design.h"
#include "core/model/task.h"
#include "core/project/project.h"

// The current rater's findings and boxes. Rectangles are in fractions of the picture.

namespace rubricator {

/// The rater's own findings, and others' only for the labels that the rater has answered or in reviewer mode.
std::vector<FullFinding> findingsVisibleTo(Store &store, Id<Design> design, Id<Rater> rater);

/// The rater's finding, or a blank one.
Finding ownFinding(Store &store, Id<Design> design, Id<Label> label, Id<Rater> rater);
/// Works inside an edit. Only a flaw has boxes, so any other answer takes them away.
void putFinding(Store &store, const Finding &finding);

Result<> setFlaw(Project &project, Id<Design> design, Id<Label> label, Flaw answer);
Result<> setFindingNote(Project &project, Id<Design> design, Id<Label> label, const QString &note);
Result<> markRestNoFlaw(Project &project, Id<Design> design);

struct NewBox {
    Id<Label> label;
    QRectF rect;
};

/// Each makes its label a flaw.
Result<std::vector<Id<Box>>> addBoxes(Project &project, Id<Design> design, const std::vector<NewBox> &boxes);
Result<> moveBoxes(Project &project, const std::vector<std::pair<Id<Box>, QRectF>> &boxes,
                   const QString &mergeKey = {});
Result<> relabelBoxes(Project &project, const std::vector<Id<Box>> &boxes, Id<Label> label);
/// Locked boxes stay. A flaw that is left with no box and no note goes back to not looked at.
Result<> deleteBoxes(Project &project, const std::vector<Id<Box>> &boxes);

} // namespace rubricator
