#pragma once

#include "core/project/team/assignments.h"
#include "core/project/team/merges.h"
#include "tests/support/scratch.h"

namespace rubricator {

/// Tasks t0, t1… each with the criteria A (+5), B (+3) and C (-4), and a response by "secret-model".
void addTasks(Scratch &scratch, int count);
/// Returns the folder of the files.
QString assign(Project &lead, const AssignOptions &options, const QString &folder);
QString assign(Scratch &lead, const AssignOptions &options, const QString &folder = "packs");
Result<MergeReport> merge(Project &project, const QStringList &paths, bool preview = false);
/// A copy of the file under this name in the scratch folder, with a person of that name signed in.
std::unique_ptr<Project> copyOf(const ScratchFolder &folder, const QString &from, const QString &name);
template <class T> std::vector<T> liveIn(Project &project)
{
    return must(project.read([](Store &store) { return store.all<T>(); }));
}
std::vector<Conflict> conflictsIn(Project &project);
Result<> chooseVersion(Project &project, const Conflict &conflict, size_t version);
/// Every text that a person can see: in the tasks, in the rubrics' trees, or as a version in a conflict.
QSet<QString> visibleValues(Project &project);

/// Gives each criterion of the first so many sheets the level that `levelOf` names.
void gradeSheets(Project &project, const std::function<double(const Criterion &)> &levelOf, int sheets = -1);
/// Every shared row of the file, without what is only this copy's own.
QStringList contentsOf(const QString &path);

} // namespace rubricator
