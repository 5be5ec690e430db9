#include "core/project/analysis/filters.h"

#include "core/model/namesakes.h"
#include "core/store/raters.h"
#include "core/store/tasks.h"

namespace rubricator {

namespace {

Error unknownName(const QString &message, const QString &name, const QStringList &known)
{
    const QString choices = known.isEmpty() ? Tr::tr("none") : excerpt(known.join(", "), 300);
    return Error(message.arg(name, choices), Error::NotFound);
}

RaterIds resolveNames(Store &store, QStringList names, std::vector<Rater> (*list)(Store &), const QString &unknown)
{
    names.removeAll(QString());
    if (names.isEmpty())
        return {};
    const std::vector<Rater> known = list(store);
    RaterIds ids;
    for (const QString &name : std::as_const(names)) {
        const RaterIds named = idsNamed(known, name);
        if (named.empty())
            throw unknownName(unknown, name, distinctNames(known));
        ids.insert(ids.end(), named.begin(), named.end());
    }
    return ids;
}

} // namespace

Filter ResolveFilter::operator()(Store &store) const
{
    if (!source.isEmpty()) {
        if (const QStringList known = sourceNames(store); !known.contains(source))
            throw unknownName(Tr::tr("No response has the source “%1”. The sources are: %2."), source, known);
    }
    Filter filter{.source = source, .author = author, .tag = tag, .basis = basis, .minRaters = minRaters};
    const QString unknownRater = Tr::tr("No answer is by “%1”. The raters are: %2.");
    filter.raters = resolveNames(store, {rater}, allGraders, unknownRater);
    filter.panel = resolveNames(store, voters, allGraders, unknownRater);
    if (filter.panel.empty() && !voters.isEmpty())
        filter.panel.emplace_back(); // an empty name is nobody's, and must not let everyone vote
    filter.authors = resolveNames(store, {author}, allAuthors, Tr::tr("No rubric is by “%1”. The authors are: %2."));
    return filter;
}

std::vector<Id<Task>> ResolveTasks::operator()(Store &store) const
{
    std::vector<Id<Task>> found;
    for (const QString &name : outsideIds) {
        const std::vector<Id<Task>> named = tasksNamed(store, name);
        if (named.empty())
            throw Error(Tr::tr("No task has the id “%1”.").arg(name), Error::NotFound);
        found.insert(found.end(), named.begin(), named.end());
    }
    return found;
}

void checkFilter(Store &store, const Filter &filter)
{
    ResolveFilter{.source = filter.source, .author = filter.author}(store);
}

FilterValues ListFilterValues::operator()(Store &store) const
{
    return {sourceNames(store), allGraders(store), allAuthors(store), taskTags(store)};
}

} // namespace rubricator
