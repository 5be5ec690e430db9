#pragma once

#include "core/compare/match.h"
#include "core/project/project.h"

namespace rubricator {

// A rubric of the current rater's own, made of what they take from two others. Those two are never changed.

/// Empty, with no id, until something has been taken.
FullRubric mergedRubric(Store &store, Id<Rubric> one, Id<Rubric> other, Id<Rater> rater);

/// Copies the leaves of `from` that the merged rubric lacks, under copies of their groups.
Result<> takeCriteria(Project &project, const MatchedPair &pair, const Side &from, const std::vector<size_t> &leaves);
/// Gives the merged copy of the leaf's match the leaf's weight, copying the match first if need be.
Result<> takeWeight(Project &project, const MatchedPair &pair, const Side &from, size_t leaf);

/// "Wording from Ada's rubric, weight from …"; empty for a criterion that came from no other rubric.
QString provenance(Store &store, const Criterion &criterion);

} // namespace rubricator
