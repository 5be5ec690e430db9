#pragma once

#include "core/project/analysis/calibration.h"

namespace rubricator {

/// What applying some shares would do.
struct Reweighting {
    std::vector<Gradebook::RubricEntry> before;
    std::vector<Gradebook::RubricEntry> after; ///< Of the rubrics that change.
    QString evidence;                          ///< For the revision's note.
    QString rounding;                          ///< What putting the shares on the rubrics' scales costs.
};

/// `fit` is cited as the evidence if these are its shares; otherwise they count as set by hand.
Reweighting planReweighting(const Calibration &calibration, const Shares &shares, const Fit *fit);

/// The first few hundred weights that change, as a table with its header.
struct PreviewReweighting {
    Reweighting plan;

    std::vector<QStringList> operator()(Store &store) const;
};

/// Makes a revision of each rubric. Throws when a weight has changed since the plan was made.
struct ApplyReweighting {
    Reweighting plan;
    Id<Rater> by;

    Step step() const { return {Tr::tr("Apply calibrated weights")}; }
    void operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
