#include "core/store/verdicts.h"

#include "core/store/database.h"
#include "core/store/table.h"

namespace rubricator {

std::vector<Verdict> verdictsOn(Store &store, Id<Response> response)
{
    return store.select<Verdict>("WHERE response = ? ORDER BY created DESC", {response.value});
}

std::vector<Verdict> verdictsOn(Store &store, Id<Response> response, Id<Criterion> criterion)
{
    return store.select<Verdict>("WHERE response = ? AND criterion = ? ORDER BY created DESC",
                                 {response.value, criterion.value});
}

std::vector<Verdict> verdictsBy(Store &store, Id<Response> response, Id<Rater> rater)
{
    return store.select<Verdict>("WHERE response = ? AND rater = ?", {response.value, rater.value});
}

std::vector<Rating> ratingsOn(Store &store, Id<Response> response)
{
    return store.select<Rating>("WHERE response = ? ORDER BY repeat", {response.value});
}

std::vector<std::pair<double, double>> overallScales(Store &store)
{
    std::vector<std::pair<double, double>> scales;
    store.database().each("SELECT DISTINCT lowest, highest FROM live_rating WHERE measure = 'overall'", {},
                          [&](const Row &row) { scales.emplace_back(column<double>(row, 0), column<double>(row, 1)); });
    return scales;
}

QStringList measureNames(Store &store)
{
    return store.database().strings("SELECT DISTINCT measure FROM live_rating ORDER BY measure <> 'overall', measure");
}

bool hasPreferences(Store &store)
{
    return store.database().value("SELECT EXISTS (SELECT 1 FROM live_preference)").toBool();
}

bool hasVerdicts(Store &store)
{
    return store.database().value("SELECT EXISTS (SELECT 1 FROM verdict)").toBool();
}

Meanings loadMeanings(Store &store)
{
    return Meanings(store.all<Equivalence>());
}

Id<Response> lastGraded(Store &store, Id<Rater> rater)
{
    return {store.database()
                .value("SELECT response FROM verdict WHERE rater = ? AND NOT deleted ORDER BY created DESC LIMIT 1",
                       {rater.value})
                .toLongLong()};
}

Judged judgedNow(Store &store, Id<Response> response, const Criterion &criterion)
{
    const Response now = store.get(response);
    return {digestOf(store.get(now.task)), digestOf(now), digestOf(criterion)};
}

} // namespace rubricator
