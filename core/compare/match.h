#pragma once

#include "core/compare/flat_rubric.h"
#include "core/compare/similarity.h"
#include "core/model/matching.h"

namespace rubricator {

/// A line between a leaf on the left and one on the right.
struct Match {
    size_t left = 0;
    size_t right = 0;
    double similarity = 0;
    bool byHand = false;
};

/// Leaves that lines join, or a single one that has no match.
struct MatchGroup {
    std::vector<size_t> left;
    std::vector<size_t> right;

    bool isMatched() const { return !left.empty() && !right.empty(); }
};

/// Where the two sides of a matched group disagree.
struct Departures {
    bool sign = false;
    bool weight = false; ///< One side gives it over one and a half times the other's share.
    bool category = false;

    bool any() const { return sign || weight || category; }
};

struct MatchedPair {
    FlatRubric left;
    FlatRubric right;
    std::vector<Match> matches;
    std::vector<MatchGroup> groups; ///< Every leaf is in one. In the left's order, with what only the right has last.

    /// The effective weight that the left and the right give a group.
    std::pair<double, double> sharesOf(const MatchGroup &group) const;
    Departures departuresOf(const MatchGroup &group) const;
};

struct MatchBasis {
    std::optional<Similarity> similarity; ///< Lexical when absent.
    double threshold = lexicalThreshold;
    std::optional<std::vector<Link>> proposed; ///< A model's links, which take the place of matching by similarity.
    std::vector<Link> corrections;
};

/// The best one-to-one assignment above the threshold; then the leftover pieces of split criteria are attached.
MatchedPair matchRubrics(FlatRubric left, FlatRubric right, MatchBasis basis = {});

} // namespace rubricator
