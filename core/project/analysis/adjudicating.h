#pragma once

#include "core/agreement/agreement.h"
#include "core/project/grading/grading.h"

namespace rubricator {

/// A criterion of a response on which the answers differ.
struct Disagreement {
    enum Kind { Tie, Outvoted, JudgeDiffers };

    Kind kind = Tie;
    Id<Task> task;
    SheetKey sheet;
    Id<Criterion> criterion;
    bool decided = false;
};

/// For a background thread. The ties first.
std::vector<Disagreement> findDisagreements(Store &store, const Filter &filter, Progress &progress);
struct GivenAnswer {
    Rater rater;
    Verdict verdict;
};

/// Everyone's answer that still holds, people first.
std::vector<GivenAnswer> answersOn(Store &store, Id<Response> response, const Criterion &criterion);
std::optional<Adjudication> adjudicationOf(Store &store, Id<Response> response, const Criterion &criterion);
/// For a rater in reviewer mode. Unanswered is no decision, and holds at most a reason.
Result<> adjudicate(Project &project, Id<Response> response, Id<Criterion> criterion, Answer answer, double level,
                    const QString &reason);

} // namespace rubricator
