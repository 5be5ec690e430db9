#pragma once

#include "core/compare/match.h"
#include "core/project/project.h"

namespace rubricator {

// A rubric of the current rater's own, made of what they take from two others. Those two are never changed.

/// Empty, with no id, until something has been taken.
FullRubric mergedRubric(Store &store, Id<Rubric> one, Id<Rubric> other, Id<Rater> rater);

/// Copies those of the leaves that the merged rubric lacks, under copies of their groups.
struct TakeCriteria {
    Id<Rater> rater;
    MatchedPair pair;
    bool fromLeft = true;
    std::vector<size_t> leaves;

    Step step() const { return {Tr::tr("Take criteria")}; }
    void operator()(Store &store) const;
};

/// Gives the merged copy of the leaf's match the leaf's weight, copying the match first if need be.
struct TakeWeight {
    Id<Rater> rater;
    MatchedPair pair;
    bool fromLeft = true;
    size_t leaf = 0;

    Step step() const { return {Tr::tr("Take a weight")}; }
    void operator()(Store &store) const;
};

/// "Wording from Ada's rubric, weight from …"; empty for a criterion that came from no other rubric.
QString provenance(Store &store, const Criterion &criterion);

/// Its provenance().
struct TraceCriterion {
    Criterion criterion;

    QString operator()(Store &store) const;
};

} // namespace rubricator
