#pragma once

#include "core/project/use_case.h"
#include "core/scoring/leaderboard.h"
#include "core/scoring/ways_of_judging.h"

namespace rubricator {

struct Scores {
    std::vector<LeaderboardRow> leaderboardRows;

    static void fields(auto &self, auto &&visit) { visit("results", self.leaderboardRows); }
};

struct ScoreSources {
    Filter filter;
    ScoreOptions options;
    bool withDetails = false;

    Scores operator()(Store &store, Progress &progress) const;
};

struct JudgeComparison {
    std::vector<WayOfJudging> ways;
    std::vector<FlipRate> flips;

    static void fields(auto &self, auto &&visit)
    {
        visit("ways", self.ways);
        visit("flips", self.flips);
    }
};

/// Sets every way of judging against people's ratings.
struct CompareJudges {
    Filter filter;
    bool withTexts = false; ///< Of the criteria that were repeated, which takes a query for each.

    JudgeComparison operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
