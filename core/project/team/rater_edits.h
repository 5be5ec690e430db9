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

Result<> renameRater(Project &project, Id<Rater> rater, const QString &name);
/// Works inside an edit, and credits the work of `from` to `into`. Where both answered the same question, the answer of
/// `from` keeps its name, so that none is lost. Returns how many those are.
int combineRaters(Store &store, Id<Rater> from, Id<Rater> into);
QString bothAnsweredText(int left);
/// Works inside an edit, for what a merge has brought under a name that was combined with another.
void followCombinedRaters(Store &store);

} // namespace rubricator
