#pragma once

#include "core/model/votes.h"

namespace rubricator {

/// A question for Verify with everyone's answers, but without the record of what changed.
struct Question {
    struct Reply {
        Id<Rater> rater;
        RaterKind kind = RaterKind::Unknown;
        Flaw answer = Flaw::NotLooked;
        Flaw answerAtReveal = Flaw::NotLooked;

        bool changedAfterReveal() const
        {
            return Finding{.answer = answer, .answerAtReveal = answerAtReveal}.changedAfterReveal();
        }
    };
    Id<Perturbation> id;
    Id<Design> design;
    Id<Label> label;
    QString operation;
    Severity severity = Severity::Medium;
    std::vector<Reply> replies;
    Votes votes;
};

} // namespace rubricator
