#pragma once

#include "core/project/project.h"

namespace rubricator {

/// Throws, listing the names, for one that nobody or that several have. An id picks one of several.
Rater memberNamed(Store &store, const QString &name);

struct RenameRater {
    Id<Rater> rater;
    QString name;

    Step step() const { return {Tr::tr("Rename a rater")}; }
    void operator()(Store &store) const;
};

/// Credits the work of `from` to `into`. Where both answered the same question, the answer of `from` keeps its name, so
/// that none is lost. The result is how many those are.
struct CombineRaters {
    Id<Rater> from;
    Id<Rater> into;

    Step step() const { return {Tr::tr("Combine raters")}; }
    int operator()(Store &store) const;
};

QString bothAnsweredText(int left);

} // namespace rubricator
