#pragma once

#include "core/design/benchmark/breakdown.h"
#include "core/jobs/flaws/flaw_items.h"

namespace rubricator {

enum class FlawMetric { Judgment, Balanced, Selection, Overlap, Presence };
constexpr auto keysOf(FlawMetric)
{
    return std::array{"judgment", "judgment_balanced", "selection", "localization_iou", "localization"};
}
QString displayName(FlawMetric metric);
FlawTask taskOf(FlawMetric metric);

struct Entrant {
    struct Miss {
        size_t item = 0;
        QuizAnswer answer;
        double score = 0;
    };

    Rater rater; ///< With no id for the rows of chance and of people.
    Protocol protocol = Protocol::Default;
    std::map<FlawMetric, Breakdown> figures;
    std::array<int, 3> unreadable{}; ///< By task, as are the next two.
    std::array<int, 3> failed{};
    std::array<int, 3> unasked{};
    std::vector<Miss> misses; ///< The worst first.
};

struct Leaderboard {
    std::vector<FlawItem> items;
    std::vector<Label> labels; ///< Those that occur.
    std::vector<Entrant> models;
    Entrant people; ///< Each against the others.
    Entrant chance;
    QString note; ///< On which designs, and whether training could have seen them.
};

/// For a background thread.
Leaderboard loadLeaderboard(Store &store, const Progress &progress);

} // namespace rubricator
