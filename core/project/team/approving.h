#pragma once

#include "core/model/team.h"
#include "core/project/project.h"

// A rubric's way from draft to approved, and the comments on it.

namespace rubricator {

struct RubricStatus {
    Id<Rubric> rubric;
    QString subject;
    ReviewStage stage = ReviewStage::Draft;
    QString by;
    bool editedSince = false;
    int openComments = 0;

    /// "Approved by Ada, and edited since"
    QString text() const;
};

RubricStatus statusOf(Store &store, Id<Rubric> rubric);
/// For a background thread. Every rubric that has left the draft stage, those that wait for a reviewer first.
std::vector<RubricStatus> rubricsInReview(Store &store, const Progress &progress);

/// Only a submitted rubric is approved or returned, and never in an assignment. Each step makes a revision.
bool mayMove(const RubricStatus &status, ReviewStage to, bool inAssignment);
Result<> moveRubrics(Project &project, const std::vector<Id<Rubric>> &rubrics, ReviewStage to);
Result<> addComment(Project &project, Id<Rubric> rubric, Id<Criterion> criterion, const QString &text);

} // namespace rubricator
