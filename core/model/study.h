#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// Tasks drawn at random, so that people's grades of them can correct a judge's scores of the rest.
struct Sample {
    static constexpr auto entity = "sample";
    static constexpr Policy policy{
        .plain = "name", .bookkeeping = "author created", .together = "seed population tasks", .credit = "author"};

    Id<Sample> id;
    QString name;
    Id<Rater> author;
    qint64 created = 0;
    qint64 seed = 0;
    qint64 population = 0;       ///< How many tasks it was drawn from.
    std::vector<Id<Task>> tasks; ///< In the order drawn.

    static void fields(auto &self, auto &&visit)
    {
        visit("name", self.name);
        visit("author", self.author);
        visit("created", self.created);
        visit("seed", self.seed);
        visit("population", self.population);
        visit("tasks", self.tasks);
    }
};

enum class ExperimentDecision { Open, Accepted, Rejected };
constexpr auto keysOf(ExperimentDecision)
{
    return std::array{"open", "accepted", "rejected"};
}

/// A change to a judge or a rubric, tried against people's grades without touching what is in use.
struct Experiment {
    static constexpr auto entity = "experiment";
    static constexpr Policy policy{.parent = "rubric",
                                   .plain = "judge decision",
                                   .bookkeeping = "author created seed",
                                   .privateText = "candidate outcome note",
                                   .credit = "author"};

    Id<Experiment> id;
    Id<Rubric> rubric; ///< None for a change to a judge as a whole.
    Id<Rater> judge;
    Id<Rater> author;
    qint64 created = 0;
    qint64 seed = 0; ///< Of the split into the parts for proposing, choosing and testing.
    ExperimentDecision decision = ExperimentDecision::Open;
    QJsonObject candidate;
    QJsonObject outcome;
    QString note;

    static void fields(auto &self, auto &&visit)
    {
        visit("rubric", self.rubric);
        visit("judge", self.judge);
        visit("author", self.author);
        visit("created", self.created);
        visit("seed", self.seed);
        visit("decision", self.decision);
        visit("candidate", self.candidate);
        visit("outcome", self.outcome);
        visit("note", self.note);
    }
};

} // namespace rubricator
