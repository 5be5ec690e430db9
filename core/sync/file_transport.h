#pragma once

#include "core/model/merging.h"
#include "core/model/progress.h"
#include "core/store/store.h"

namespace rubricator {

/// Works inside an edit, and takes each file for the change set of all that it holds. Throws, naming the file, for one
/// that is damaged or does not belong with `store`. Only plain rows of known tables are read, and no file is touched.
std::vector<Merged> mergeFiles(Store &store, const QStringList &paths, Progress &progress);
/// Whether the file is this person's assignment from the project of `store`, under any of their names.
bool isAssignmentOf(const QString &path, Store &store, Id<Rater> person);
/// Merges the file `from` into the file `into`, as an edit of its own.
void updateFile(const QString &into, const QString &from);

} // namespace rubricator
