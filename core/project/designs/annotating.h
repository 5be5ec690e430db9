#pragma once

#include "core/model/design.h"
#include "core/model/task.h"
#include "core/project/project.h"

// Labels, and the current rater's findings and boxes. Rectangles are in fractions of the picture.

namespace rubricator {

/// In order, with their texts.
std::vector<Label> labelsOf(Store &store);
Result<Id<Label>> addLabel(Project &project, const QString &name);
/// Refuses an empty or repeated name, and a key that is taken.
Result<> editLabel(Project &project, Id<Label> label, const std::function<void(Label &)> &change);
/// Adds a label for each line, as "name" or "name: explanation", and drops those that nobody has used.
Result<> replaceLabels(Project &project, const QString &lines);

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
