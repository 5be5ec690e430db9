#include "core/store/census.h"

#include "core/store/database.h"

namespace rubricator {

Census takeCensus(Store &store)
{
    const auto count = [&](const QString &rows) {
        return store.database().value("SELECT count(*) FROM " + rows).toLongLong();
    };
    Census census;
    store.snapshot([&] {
        census = {
            count("live_task"),
            count("live_response"),
            count("live_rubric"),
            count(
                "live_criterion WHERE digest AND id NOT IN (SELECT parent FROM criterion WHERE parent AND NOT deleted)"),
            count("live_verdict WHERE answer <> 'unanswered'"),
            count("live_rating"),
            count("live_design"),
            count("live_box")};
    });
    return census;
}

QString describe(const Census &census)
{
    QStringList parts;
    const auto add = [&](qint64 count, const QString &text) {
        if (count > 0)
            parts.append(text);
    };
    add(census.tasks, Tr::tr("%Ln task(s)", nullptr, int(census.tasks)));
    add(census.responses, Tr::tr("%Ln response(s)", nullptr, int(census.responses)));
    add(census.rubrics, Tr::tr("%Ln rubric(s)", nullptr, int(census.rubrics)));
    add(census.criteria, Tr::tr("%Ln criteria", nullptr, int(census.criteria)));
    add(census.verdicts, Tr::tr("%Ln verdict(s)", nullptr, int(census.verdicts)));
    add(census.ratings, Tr::tr("%Ln rating(s)", nullptr, int(census.ratings)));
    add(census.designs, Tr::tr("%Ln design(s)", nullptr, int(census.designs)));
    add(census.boxes, Tr::tr("%Ln box(es)", nullptr, int(census.boxes)));
    return parts.isEmpty() ? Tr::tr("nothing") : parts.join(Tr::tr(", "));
}

} // namespace rubricator
