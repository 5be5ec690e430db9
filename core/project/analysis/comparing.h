#pragma once

#include "core/compare/comparison.h"
#include "core/project/project.h"

namespace rubricator {

/// How criteria are matched.
struct MatchMethod {
    Id<Rater> matcher; ///< None for matching by words, which is also what a pair gets that this model has not seen.
    std::optional<double> threshold; ///< By default the project's.
};

struct CompareOptions {
    Id<Rater> left; ///< With none, the first two of rubricAuthors() that are left.
    Id<Rater> right;
    QString tag;
    QString rater; ///< Whose verdicts give the scores; by default the mean over everyone.
    MatchMethod method;
};

struct ComparedPair : MatchedPair {
    bool lacksMatcher = false; ///< The chosen model has not seen these rubrics as they are now.
};

// These are for a background thread.
ComparedPair comparePair(Store &store, Id<Rubric> left, Id<Rubric> right, const MatchMethod &method);
/// Fills in the authors that are not given. Throws unless that makes two different ones.
void chooseAuthors(Store &store, CompareOptions &options);
Comparison compareAuthors(Store &store, CompareOptions options, Progress &progress);
/// None for an empty name. Throws, listing the authors, for an unknown one.
Id<Rater> authorNamed(Store &store, const QString &name);

double thresholdFor(Store &store, Id<Rater> matcher);
Result<> saveThreshold(Project &project, Id<Rater> matcher, double threshold);
Result<> setLinked(Project &project, const std::vector<std::pair<Id<Criterion>, Id<Criterion>>> &pairs, bool linked);
/// `preferred` is one of the two, or none for a tie.
Result<> chooseRubric(Project &project, Id<Rubric> one, Id<Rubric> other, Id<Rubric> preferred, bool blind);

} // namespace rubricator
