#pragma once

#include "core/model/review.h"

namespace rubricator {

enum class Check {
    Atomic,
    Decidable,
    SelfContained,
    Prioritised,
    Penalties,
    Discriminating,
    Gameable,
    Calibrated,
    Duplicate,
    Polarity
};
constexpr auto keysOf(Check)
{
    return std::array{"atomic",         "decidable", "self-contained", "prioritised", "penalties",
                      "discriminating", "gameable",  "calibrated",     "duplicate",   "polarity"};
}

/// What would mend a criterion.
struct Fix {
    QString label;
    std::vector<Rewrite> rewrites; ///< The first takes its place and the rest follow it; with none it is deleted.
};

/// Something that a check or a model found in a rubric. It never blocks anything.
struct Problem {
    Check check = Check::Atomic;
    QString evidence; ///< Untranslated. A dismissal lasts for as long as this stays the same.
    QString message;  ///< What was found, and why that matters.
    QString advice;
    std::optional<Fix> fix;
    Id<Task> task;
    Id<Rubric> rubric;
    Id<Criterion> criterion; ///< None when it is about the whole rubric.
    QString wording;         ///< The criterion's text as it was checked.
    QString reviewer;        ///< The model that proposed it, if one did.
    bool dismissed = false;

    Id<Dismissal> id() const
    {
        return Hasher().add(rubric).add(criterion).add(keyOf(check)).add(evidence).id<Dismissal>();
    }
};

/// A few words for a mark on a row.
QString displayName(Check check);

} // namespace rubricator
