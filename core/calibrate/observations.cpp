#include "core/calibrate/observations.h"

#include "core/model/tr.h"
#include "core/stats/correlation.h"

namespace rubricator {

QString Target::describe() const
{
    const QString whose = ratings.rater.isEmpty() ? Tr::tr("people") : ratings.rater;
    if (preferences)
        return Tr::tr("Preferences of %1").arg(whose);
    if (ratings.measure == Rating::overall)
        return Tr::tr("Overall ratings by %1").arg(whose);
    return ratings.rater.isEmpty() ? ratings.measure : Tr::tr("%1, by %2").arg(ratings.measure, whose);
}

Observations Observations::of(const Gradebook &book, const WeightModel &model,
                              const std::vector<Preference> &preferences, const Target &target)
{
    QHash<Id<Response>, size_t> rowOf;
    for (size_t i = 0; i < model.rows.size(); ++i)
        rowOf.insert(model.rows[i].response, i);
    Observations made{.arePreferences = target.preferences};
    if (target.preferences) {
        for (const Preference &each : preferences) {
            if (rowOf.contains(each.one) && rowOf.contains(each.other) && book.isTarget(each.rater, target.ratings))
                made.all.push_back(
                    {rowOf[each.one], rowOf[each.other], !each.preferred ? 0.5 : double(each.preferred == each.one)});
        }
        // Ids differ between copies of a project, and a seed should not.
        std::ranges::sort(made.all, {},
                          [](const Observation &each) { return std::tie(each.row, each.rival, each.value); });
    } else {
        for (const Gradebook::ResponseEntry &response : book.responses) {
            if (const std::optional<double> rating = book.rating(response, target.ratings);
                rating && rowOf.contains(response.id))
                made.all.push_back({rowOf[response.id], {}, *rating});
        }
        const std::vector<double> ranks = target.ranks ? ranksOf(made.values()) : made.values();
        for (size_t i = 0; i < ranks.size(); ++i)
            made.all[i].value = ranks[i];
    }
    const bool oneTask = model.rows.empty() || model.rows.front().task == model.rows.back().task;
    Id<Task> task;
    for (Observation &each : made.all) {
        made.units += int(oneTask || std::exchange(task, model.rows[each.row].task) != model.rows[each.row].task);
        each.unit = made.units - 1;
    }
    return made;
}

std::vector<double> Observations::predictions(const std::vector<double> &rowScores) const
{
    std::vector<double> found;
    found.reserve(all.size());
    // Equal scores must tie, in whatever order their parts were added up.
    for (const Observation &each : all)
        found.push_back(std::round((rowScores[each.row] - (each.rival ? rowScores[*each.rival] : 0)) * 1e12) / 1e12);
    return found;
}

std::vector<double> Observations::values() const
{
    std::vector<double> found;
    std::ranges::transform(all, std::back_inserter(found), &Observation::value);
    return found;
}

std::vector<double> scoresOf(const std::vector<ScoredRow> &rows, const Shares &shares)
{
    std::vector<double> scores;
    std::ranges::transform(rows, std::back_inserter(scores), [&](const ScoredRow &row) { return row.score(shares); });
    return scores;
}

std::vector<SourceRank> rankSources(const std::vector<ScoredRow> &rows, const std::vector<double> &scores,
                                    const Observations &observations)
{
    QHash<QString, std::array<double, 3>> sums; // of scores, of targets, and how many
    const auto add = [&](size_t row, double target) {
        std::array<double, 3> &own = sums[rows[row].source];
        own = {own[0] + scores[row], own[1] + target, own[2] + 1};
    };
    for (const Observation &each : observations.all) {
        add(each.row, each.value);
        if (each.rival)
            add(*each.rival, 1 - each.value);
    }
    for (size_t row = 0; observations.all.empty() && row < rows.size(); ++row)
        add(row, 0);
    std::vector<SourceRank> ranks;
    for (auto own = sums.begin(); own != sums.end(); ++own)
        ranks.push_back({own.key(), std::clamp((*own)[0] / (*own)[2], 0.0, 1.0),
                         observations.all.empty() ? std::nullopt : std::optional((*own)[1] / (*own)[2])});
    std::ranges::sort(ranks, {}, [](const SourceRank &rank) { return std::pair(-rank.score, rank.source); });
    for (SourceRank &rank : ranks)
        rank.targetRank =
            1 + int(std::ranges::count_if(ranks, [&](const SourceRank &other) { return other.target > rank.target; }));
    return ranks;
}

} // namespace rubricator
