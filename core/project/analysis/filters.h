#pragma once

#include "core/model/gradebook.h"
#include "core/project/use_case.h"

namespace rubricator {

/// Turns names into ids. A name stands for every rater who bears it. Throws, listing the choices, for a source, rater
/// or author that the project does not have.
struct ResolveFilter {
    QString source;
    QString rater;
    QString author;
    QString tag;
    Basis basis = Basis::EachRater;
    int minRaters = 1;
    QStringList voters;

    Filter operator()(Store &store) const;
};

/// The tasks with these outside ids. Throws for an id that no task has.
struct ResolveTasks {
    QStringList outsideIds;

    std::vector<Id<Task>> operator()(Store &store) const;
};

/// Throws as ResolveFilter does for the filter's source and its author's name.
void checkFilter(Store &store, const Filter &filter);

struct FilterValues {
    QStringList sources;
    std::vector<Rater> raters;
    std::vector<Rater> authors;
    QStringList tags;
};

/// What a filter can choose from.
struct ListFilterValues {
    FilterValues operator()(Store &store) const;
};

} // namespace rubricator
