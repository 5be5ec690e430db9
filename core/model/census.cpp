#include "core/model/census.h"

#include "core/model/tr.h"

#include <QStringList>

namespace rubricator {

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
