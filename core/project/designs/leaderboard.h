#pragma once

#include "core/design/benchmark/breakdown.h"
#include "core/jobs/flaws/flaw_items.h"
#include "core/project/use_case.h"
#include "core/scoring/figure_fields.h"

namespace rubricator {

enum class FlawMetric { Judgment, Balanced, Selection, Overlap, Presence };
constexpr auto keysOf(FlawMetric)
{
    return std::array{"judgment", "judgment_balanced", "selection", "localization_iou", "localization"};
}
QString displayName(FlawMetric metric);
FlawTask taskOf(FlawMetric metric);

struct BenchmarkRow {
    struct Miss {
        size_t item = 0;
        BenchmarkAnswer answer;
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

/// An row's figures. Those at the top are of `task`: with none, accuracy is of judgment and the counts are of all.
struct BenchmarkRowFigures {
    QString name;
    Protocol protocol = Protocol::Default;
    std::optional<double> accuracy;
    std::optional<double> iou;
    QMap<QString, Estimate> byIndicator;
    int failed = 0; ///< With the unreadable.
    int unreadable = 0;
    int unasked = 0;
    QMap<QString, Breakdown> metrics;

    static BenchmarkRowFigures of(const BenchmarkRow &row, std::optional<FlawTask> task);

    struct Metric {
        Breakdown breakdown;

        static void fields(auto &self, auto &&visit)
        {
            const Figure overall{self.breakdown.overall};
            Figure::fields(overall, visit);
            visit("by_dimension", keyedFields(self.breakdown.dimensions, Figure::of));
            visit("by_indicator", keyedFields(self.breakdown.indicators, Figure::of));
        }
    };

    static void fields(auto &self, auto &&visit)
    {
        visit("name", self.name);
        visit("protocol", self.protocol);
        visit("accuracy", self.accuracy);
        visit("iou", self.iou);
        visit("by_indicator", keyedFields(self.byIndicator, Figure::of));
        visit("failed", self.failed);
        visit("unreadable", self.unreadable);
        visit("unasked", self.unasked);
        visit("metrics", keyedFields(self.metrics, [](const Breakdown &breakdown) { return Metric{breakdown}; }));
    }
};

struct Leaderboard {
    std::vector<FlawItem> items;
    std::vector<Label> labels; ///< Those that occur.
    std::vector<BenchmarkRow> models;
    BenchmarkRow people; ///< Each against the others.
    BenchmarkRow chance;
    QString note; ///< On which designs, and whether training could have seen them.
    std::optional<FlawTask> task;
    Id<Rater> featured;

    static void fields(auto &self, auto &&visit)
    {
        std::vector<BenchmarkRowFigures> rows;
        for (const BenchmarkRow &model : self.models) {
            rows.push_back(BenchmarkRowFigures::of(model, self.task));
            if (model.rater.id == self.featured)
                BenchmarkRowFigures::fields(rows.back(), visit);
        }
        visit("models", rows);
        visit("people", BenchmarkRowFigures::of(self.people, self.task));
        visit("chance", BenchmarkRowFigures::of(self.chance, self.task));
        visit("note", self.note);
    }
};

struct LoadLeaderboard {
    std::optional<FlawTask> task; ///< Whose figures each row's fields() lead with.
    Id<Rater> featured;           ///< The model whose fields() are also the leaderboard's own.

    Leaderboard operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
