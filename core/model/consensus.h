#pragma once

#include "core/model/gradebook.h"

namespace rubricator {

/// The rater under whose name a combined answer stands. It is never stored.
Rater combinedRater(Basis basis);
/// Replaces every rater's grades by one answer for each criterion, as the book's filter asks.
/// A tie, or too few votes, becomes "cannot assess", so that the response counts as incomplete.
void combineGrades(Gradebook &book, const std::vector<Adjudication> &adjudications);

/// One rater's first answer that still holds: a value from 0 to 1, or none for "not applicable".
using Vote = std::optional<double>;
/// What more than half of them say.
std::optional<Vote> strictMajority(const std::vector<Vote> &votes);
/// For each node, the raters who have decided it.
std::vector<std::vector<std::pair<Id<Rater>, Vote>>> votesOn(const Gradebook &book, const Gradebook::Sheet &sheet);

} // namespace rubricator
