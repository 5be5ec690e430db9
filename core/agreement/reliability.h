#pragma once

#include "core/stats/bootstrap.h"

namespace rubricator {

/// The values that raters gave one item, in a fixed order of raters and without those that are missing.
using Answers = std::vector<double>;

/// How far raters agree. Each figure is missing where nobody's answers vary, or no item has two.
struct Reliability {
    enum Statistic { Percent, Cohen, Fleiss, Nominal, Ordinal, Interval, StatisticCount };

    /// `twoRaters` says that each item's first and second answers come from the same two; only then is there Cohen's
    /// kappa. The intervals are from a bootstrap over items, or over the groups of neighbouring items that end at
    /// `groupEnds`.
    static Reliability of(const std::vector<Answers> &items, bool twoRaters, int samples = bootstrapSamples,
                          std::vector<size_t> groupEnds = {});
    const Estimate &operator[](Statistic statistic) const { return figures.at(statistic); }
    /// "Substantial agreement…", or why that cannot be told.
    QString inWords() const;

    int units = 0; ///< Items with two or more answers.
    std::array<Estimate, StatisticCount> figures;
};

} // namespace rubricator
