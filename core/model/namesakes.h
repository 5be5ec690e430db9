#pragma once

#include "core/model/rater.h"

#include <QHash>
#include <QSet>
#include <functional>

namespace rubricator {

// Different raters may share a name: two people, or a person and a judge.

/// For showing, and never for storing: adds the end of its id to the name of each rater whose displayName() is also a
/// different rater's. `raterOf` gives an item's rater.
template <class Items, class RaterOf = std::identity> void markNamesakes(Items &items, RaterOf raterOf = {})
{
    QHash<QString, QSet<Id<Rater>>> bearers;
    for (auto &item : items) {
        const Rater &rater = std::invoke(raterOf, item);
        bearers[displayName(rater)].insert(rater.id);
    }
    for (auto &item : items) {
        Rater &rater = std::invoke(raterOf, item);
        if (bearers[displayName(rater)].size() > 1)
            rater.name += " #" + rater.id.toString().right(4);
    }
}

inline QStringList distinctNames(const std::vector<Rater> &raters)
{
    QStringList names;
    for (const Rater &rater : raters)
        names.append(rater.name);
    names.removeDuplicates();
    return names;
}

inline std::vector<Id<Rater>> idsNamed(const std::vector<Rater> &raters, const QString &name)
{
    std::vector<Id<Rater>> ids;
    for (const Rater &rater : raters) {
        if (rater.name == name)
            ids.push_back(rater.id);
    }
    return ids;
}

} // namespace rubricator
