#pragma once

#include "core/compare/flat_rubric.h"
#include "core/model/matching.h"
#include "core/stats/assignment.h"

namespace rubricator {

/// How alike each leaf on the left (a row) is to each on the right (a column), from 0 to 1.
struct Similarity {
    Grid alike;

    /// How much of the right one the left one holds, and the reverse; empty where that is not known.
    Grid rightInLeft{0, 0};
    Grid leftInRight{0, 0};
};

constexpr double lexicalThreshold = 0.2;
constexpr double embeddingThreshold = 0.55;

/// The cosine of the terms that they share, with rare terms and titles counting for more.
Similarity lexicalSimilarity(const FlatRubric &left, const FlatRubric &right);
/// The same for the groups that they stand in.
Grid headingSimilarity(const FlatRubric &left, const FlatRubric &right);
/// There is an embedding for each leaf.
Similarity embeddedSimilarity(const std::vector<Embedding> &left, const std::vector<Embedding> &right);
/// For Embedding::direction.
QString packDirection(const std::vector<double> &vector);

} // namespace rubricator
