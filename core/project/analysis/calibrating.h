#pragma once

#include "core/calibrate/fit.h"
#include "core/project/project.h"

namespace rubricator {

struct CalibrationOptions {
    std::optional<DialSet> set;   ///< By default the first of the choices.
    std::optional<Target> target; ///< By default people's overall ratings, or with none their preferences.
    Filter verdicts;              ///< Whose verdicts give the scores, and on which tasks.
    bool modelMayStandIn = false; ///< As the default target while no person has rated; for where its name is in view.
};

struct Calibration {
    template <class T> struct Choice {
        T value;
        QString name;
    };

    std::vector<Choice<DialSet>> sets; ///< Those that have graded responses, the likeliest first.
    std::vector<Choice<Target>> targets;
    Target target;
    Dials dials;
    Observations observations;

    Correlations inSample(const Shares &shares) const;
};

/// For a background thread.
Calibration loadCalibration(Store &store, const CalibrationOptions &options, Progress &progress);

/// What applying some shares would do.
struct Reweighing {
    std::vector<Gradebook::RubricEntry> before;
    std::vector<Gradebook::RubricEntry> after; ///< Of the rubrics that change.
    QString evidence;                          ///< For the revision's note.
    QString rounding;                          ///< What putting the shares on the rubrics' scales costs.
};

/// `fit` is cited as the evidence if these are its shares; otherwise they count as set by hand.
Reweighing planReweighing(const Calibration &calibration, const Shares &shares, const Fit *fit);
/// Works inside an edit, and makes a revision of each rubric. Throws when a weight has changed since the plan was made.
void applyReweighing(Store &store, const Reweighing &plan, Id<Rater> by, Progress &progress);

} // namespace rubricator
