#include "app/cli/command.h"
#include "core/project/transfer/exporting.h"
#include "core/scoring/ways_of_judging.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

Report runJudges(const Arguments &arguments)
{
    return orThrow(arguments.openProject()->read([&](Store &store) -> Report {
        checkFilter(store, arguments.filter());
        const Gradebook book = loadGradebook(store, arguments.filter());
        const std::vector<WayOfJudging> ways = waysOfJudging(book);
        QJsonArray list;
        for (const WayOfJudging &way : ways) {
            QJsonObject sources;
            for (auto source = way.bySource.begin(); source != way.bySource.end(); ++source)
                sources.insert(source.key(), estimateJson(*source, "score", "responses"));
            list.append(QJsonObject{{"rater", way.rater.name},
                                    {way.isBaseline ? QString("measure") : QString("author"), way.basis},
                                    {"with_ratings", toJson(way.withRatings)},
                                    {"by_source", sources},
                                    {"flip_rate", toJson(way.flipRate.value)}});
        }
        QJsonArray flips;
        for (const FlipRate &rate : flipRates(book))
            flips.append(QJsonObject{{"criterion", toJson(rate.criterion)},
                                     {"text", wording(store.get(rate.criterion))},
                                     {"rater", book.raters[rate.rater].name},
                                     {"flip_rate", double(rate.flipped) / rate.repeated},
                                     {"responses", rate.repeated}});
        return {{{"ways", list}, {"flips", flips}},
                ways.empty() ? Tr::tr("Nothing that matches has been graded yet.") : tableText(waysTable(ways))};
    }));
}

} // namespace

Command judgesCommand()
{
    return {"judges",
            Tr::tr("Set every way of judging against people's ratings, with flip rates."),
            "judges study.rubricator --json",
            {},
            filterOptions() + basisOptions(),
            runJudges};
}

} // namespace rubricator
