#pragma once

#include "core/model/backup.h"
#include "core/model/task.h"
#include "core/store/store.h"

namespace rubricator {

/// What eraseFromTasks() met.
struct ErasureCounts {
    qint64 fields = 0;    ///< That were changed.
    QStringList notFound; ///< The phrases that the tasks did not hold.
};

/// Works inside an edit that cannot be undone, and is followed by purgeFreePages(). It takes the phrases out of
/// `tasks`, and everything out of `wholeTasks`, and stores the Erasures that do the same in other copies.
ErasureCounts eraseFromTasks(Store &store, const std::vector<Id<Task>> &tasks, const QStringList &phrases,
                             const std::vector<Id<Task>> &wholeTasks);
/// Those that have been deleted, or whose import was taken back.
std::vector<Id<Task>> tasksThatAreGone(Store &store);
/// Whether one of them, or of their responses, has a picture or a file.
bool haveAttachments(Store &store, const std::vector<Id<Task>> &tasks);
/// Some of the places in the whole project that hold the phrase, in words for people.
QStringList placesHolding(Store &store, const QString &phrase);

/// Writes the file anew and empties its log, so that nothing is left of what has been erased.
void purgeFreePages(const QString &path);
/// The automatic backups, of any project, that hold one of the tasks.
std::vector<Backup> backupsHolding(const std::vector<Id<Task>> &tasks);

} // namespace rubricator
