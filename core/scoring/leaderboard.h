#pragma once

#include "core/model/progress.h"
#include "core/scoring/figure_fields.h"
#include "core/scoring/score.h"
#include "core/stats/bootstrap.h"

#include <QMap>

namespace rubricator {

struct ScoreOptions {
    std::optional<Rule> rule; ///< Instead of each rubric's own.
    double lengthPenalty = 0; ///< Taken off for every 500 characters past lengthCentre, and added below it.
    double lengthCentre = 2000;
    quint64 seed = 0;
};

struct SheetScore {
    Id<Task> task;
    Id<Response> response;
    Id<Rubric> rubric;
    Score score;
};

/// A sheet's score, with the names that it is known by outside the project.
struct SheetDetails {
    SheetScore sheet;
    QString promptId;
    QString revision;

    static void fields(auto &self, auto &&visit)
    {
        const Score &score = self.sheet.score;
        const bool bounded = score.state == Score::Complete || score.state == Score::Incomplete;
        visit("prompt_id", self.promptId);
        visit("response", self.sheet.response);
        visit("rubric", self.sheet.rubric);
        visit("revision", self.revision);
        visit("score", score.value());
        visit("lowest", bounded ? std::optional(score.lowest) : std::nullopt);
        visit("highest", bounded ? std::optional(score.highest) : std::nullopt);
    }
};

/// How far a source is behind the best one.
struct Deficit {
    QString leader;
    Estimate lead;

    static void fields(auto &self, auto &&visit)
    {
        const Figure figure = Figure::ofScore(self.lead);
        Figure::fields(figure, visit);
        visit("source", self.leader);
    }
};

struct TagScore {
    Estimate mean;
    std::vector<std::pair<int, double>> parts; ///< An index into the row's sheets, and its score on this tag.
};

/// One source, as graded by one rater under one author's rubrics.
struct LeaderboardRow {
    QString source;
    Rater rater;
    Rater author;
    Rule rule = Rule::Points;
    Estimate mean;      ///< Over the complete sheets.
    int incomplete = 0; ///< Left out for a missing, stale or "cannot assess" verdict.
    int unscorable = 0; ///< Left out because the rule gives them no score.
    QMap<QString, TagScore> byTag;
    std::vector<SheetScore> sheets;
    QString leader;  ///< The best other source with the same rater, author and rule, when this one is behind it.
    Estimate behind; ///< The leader's lead, over the tasks that both have scores for.
    std::optional<std::vector<SheetDetails>> details; ///< Only when asked for.

    static void fields(auto &self, auto &&visit)
    {
        const Figure figure = Figure::ofScore(self.mean);
        Figure::fields(figure, visit);
        visit("source", self.source);
        visit("rater", self.rater.name);
        visit("rater_kind", self.rater.kind);
        visit("author", self.author.name);
        visit("rule", self.rule);
        visit("incomplete", self.incomplete);
        visit("unscorable", self.unscorable);
        visit("by_tag", keyedFields(self.byTag, [](const TagScore &tag) { return Figure::ofScore(tag.mean); }));
        visit("behind", self.behind.value ? std::optional(Deficit{self.leader, self.behind}) : std::nullopt);
        if (self.details)
            visit("details", *self.details);
    }
};

/// A share and its interval, as two cells of a table.
QStringList shareCells(const Estimate &estimate);
/// What follows the score in a leaderboard: the headings, and one row's cells.
QStringList detailHeadings();
QStringList detailCells(const LeaderboardRow &row);

/// The tags that rescore a response: those on a criterion of positive weight that applies to it.
QStringList rescoringTags(const Outline &outline, std::span<const Mark> marks, QStringView onlyTag = {});

/// Rows with the same rater, author and rule can be compared, so they stand together, the best first.
std::vector<LeaderboardRow> leaderboard(const Gradebook &book, const ScoreOptions &options,
                                        const Progress &progress = {});

} // namespace rubricator
