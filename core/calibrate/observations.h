#pragma once

#include "core/calibrate/weight_model.h"

namespace rubricator {

/// What the scores should follow: one row's rating, or which of two rows is preferred.
struct Observation {
    size_t row = 0;
    std::optional<size_t> rival;
    double value = 0; ///< For a preference: 1 for `row`, 0 for `rival`, a half for a tie.
    size_t unit = 0;  ///< Its task, from 0. Folds and the bootstrap never split a unit.
};

struct Target {
    RatingTarget ratings;
    bool preferences = false; ///< Of the same raters, in place of a measure.
    bool ranks = false;       ///< For a skewed outcome.

    QString describe() const;
};

struct Observations {
    /// Where all rows belong to one task, each observation is a unit.
    static Observations of(const Gradebook &book, const WeightModel &model, const std::vector<Preference> &preferences,
                           const Target &target);
    /// For each: its row's score, less its rival's.
    std::vector<double> predictions(const std::vector<double> &rowScores) const;
    std::vector<double> values() const;

    std::vector<Observation> all;
    size_t units = 0;
    bool arePreferences = false;
};

std::vector<double> scoresOf(const std::vector<ScoredRow> &rows, const Shares &shares);

struct SourceRank {
    QString source;
    double score = 0;
    std::optional<double> target; ///< Its mean rating, or its share of wins.
    int targetRank = 0;
};

/// The best score first.
std::vector<SourceRank> rankSources(const std::vector<ScoredRow> &rows, const std::vector<double> &scores,
                                    const Observations &observations);

} // namespace rubricator
