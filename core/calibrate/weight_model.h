#pragma once

#include "core/model/gradebook.h"

namespace rubricator {

/// Which weights are calibrated.
struct WeightSet {
    Id<Rubric> rubric; ///< Its criteria, or in a tree the children of `parent`.
    Id<Criterion> parent;
    Id<Rater> author; ///< With no rubric: the groups of criteria in all of this author's rubrics that are not trees.
    QString tagSet;   ///< The groups are the tags that start with this and a colon; when empty, the categories.

    bool operator==(const WeightSet &) const = default;
};

/// One weight to set: a criterion, or a group of criteria.
struct Weight {
    QString name;
    Id<Criterion> criterion;
    QString group;
    bool penalty = false;

    bool operator==(const Weight &) const = default;
};

/// A share for each weight, summing to 1.
using Shares = std::vector<double>;

/// A fully graded response, in a form that any shares rescore quickly and by the rubric's real rule.
struct ScoredRow {
    /// Before any clamping. Missing where nothing with a positive weight applies.
    std::optional<double> ratio(const Shares &shares) const;
    double score(const Shares &shares) const;

    Id<Task> task;
    Id<Response> response;
    int rubric = 0;
    QString source;
    std::vector<Mark> marks;
    std::vector<double> earned; ///< For each unit of a weight's share.
    std::vector<double> possible;
    double base =
        0; ///< The score is base + span × earned / possible. Only a level inside a tree has others than these.
    double span = 1;
    bool clamped = false;
};

/// The weights of a set, the rubrics that hold them, and the responses that those score.
struct WeightModel {
    /// Each mark is the mean over scoringRaters(). The weights lack the names
    /// of criteria.
    static WeightModel of(const Gradebook &book, const WeightSet &set);
    /// The rubrics with these shares, on their own scales: whole points stay whole, with the largest at 10.
    std::vector<Gradebook::RubricEntry> reweighted(const Shares &shares) const;
    /// Negative for a node that no weight applies to.
    int weightIndexOf(const Gradebook::RubricEntry &entry, size_t node) const;

    WeightSet set;
    std::vector<Weight> weights;
    Shares authors; ///< As the rubrics stand.
    std::vector<Gradebook::RubricEntry> rubrics;
    std::vector<ScoredRow> rows;
    int incomplete = 0; ///< Graded in part, and left out.
};

/// Sets one share. The other unlocked ones make room in proportion.
Shares withShare(Shares shares, const std::vector<bool> &locked, size_t index, double share);

} // namespace rubricator
