#pragma once

#include "core/model/task.h"
#include "core/store/safety/backups.h"
#include "core/store/store.h"

namespace rubricator {

/// What to take out of a project for good.
struct Erasure {
    std::vector<Id<Task>> tasks;
    QStringList phrases;       ///< In any letter case. With none, the tasks are emptied and deleted.
    bool deletedTasks = false; ///< Also empty every task that has been deleted, or whose import was taken back.
};

struct Erased {
    std::vector<Id<Task>> tasks;
    qint64 fields = 0;           ///< That were changed.
    QStringList stillIn;         ///< Some of the other places that hold one of the phrases.
    QStringList notFound;        ///< The phrases that the tasks did not hold.
    bool hasAttachments = false; ///< Words cannot be erased from those, nor reliably found in them.
};

/// Throws for one that names nothing, or a phrase so short that it would be in many words.
void checkErasure(const Erasure &erasure);

/// Works inside an edit that cannot be undone, and is followed by purgeFreePages(). It covers the tasks with their
/// responses, rubrics, revisions, notes and comments, every earlier version of those texts, and the answer cache.
/// Grades stay valid.
Erased eraseText(Store &store, const Erasure &erasure);

/// Writes the file anew and empties its log, so that nothing is left of what has been erased.
void purgeFreePages(const QString &path);

/// The automatic backups, of any project, that hold one of the tasks.
std::vector<Backup> backupsHolding(const std::vector<Id<Task>> &tasks);

} // namespace rubricator
