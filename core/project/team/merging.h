#pragma once

#include "core/project/project.h"
#include "core/store/team/conflicts.h"
#include "core/store/team/incoming.h"
#include "core/store/team/merge.h"

namespace rubricator {

struct MergeReport {
    std::vector<MergedFile> files;
    qint64 conflicts = 0; ///< Open afterwards, earlier ones included.
    QStringList warnings;
    std::vector<QStringList> alterations; ///< Some of what is changed or deleted, by name, below a header.

    qint64 added() const;
    /// Deletions too.
    qint64 updated() const;
};

/// Works inside the edit of mergeStep(), through Project::applyInBackground().
MergeReport mergeCopies(Store &store, const Incoming &incoming, Progress &progress);
Step mergeStep(const Incoming &incoming, bool preview);

/// "12 verdicts, 1 rubric, 2 changed"
QString describe(const MergedFile &merged);
/// A row for each file, below a header.
std::vector<QStringList> mergeTable(const MergeReport &report);

/// The project files that the paths name, or that lie in the folders among them; none if the paths hold anything else.
QStringList projectsAmong(const QStringList &paths);

/// Deleting a group takes along what it holds.
Result<> chooseVersion(Project &project, const Conflict &conflict, size_t version);

} // namespace rubricator
