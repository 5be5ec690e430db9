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

/// The ties first. None for a viewer who is not in reviewer mode.
struct FindDisagreements {
    Id<Rater> viewer;

    std::vector<Disagreement> operator()(Store &store, Progress &progress) const;
};
struct GivenAnswer {
    Rater rater;
    Verdict verdict;
};

/// Everyone's answer that still holds, people first.
std::vector<GivenAnswer> answersOn(Store &store, Id<Response> response, const Criterion &criterion);
std::optional<Adjudication> adjudicationOf(Store &store, Id<Response> response, const Criterion &criterion);
/// All that a reviewer reads before deciding.
struct DisputedCriterion {
    Task task;
    Response response;
    Criterion criterion;
    std::vector<GivenAnswer> answers;
    Adjudication decision; ///< Unanswered while there is none.
};

/// Nothing for a viewer who is not in reviewer mode.
struct LoadDisagreement {
    Id<Response> response;
    Id<Criterion> criterion;
    Id<Rater> viewer;

    std::optional<DisputedCriterion> operator()(Store &store) const;
};

/// For a rater in reviewer mode. Unanswered is no decision, and holds at most a reason.
struct Adjudicate {
    Id<Response> response;
    Id<Criterion> criterion;
    Id<Rater> by;
    Answer answer = Answer::Unanswered;
    double level = 0;
    QString reason;

    Step step() const { return {Tr::tr("Decide a disagreement")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
