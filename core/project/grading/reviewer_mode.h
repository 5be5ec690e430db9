#pragma once

#include "core/project/project.h"

namespace rubricator {

// A reviewer has openly lifted their own blindness: see isBlind().

bool isReviewing(Store &store, Id<Rater> rater);

struct IsReviewing {
    Id<Rater> rater;

    bool operator()(Store &store) const;
};

/// Logged, and not undone by Undo.
struct SetReviewing {
    Id<Rater> rater;
    bool on = true;

    Step step() const;
    void operator()(Store &store) const;
};

struct ReviewerSwitch {
    QString who;
    QString what;
    qint64 when = 0;
};

/// The newest first.
struct LoadReviewerLog {
    std::vector<ReviewerSwitch> operator()(Store &store) const;
};

} // namespace rubricator
