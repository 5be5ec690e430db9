#pragma once

#include "core/model/backup.h"
#include "core/model/task.h"
#include "core/project/use_case.h"

namespace rubricator {

struct Erased {
    std::vector<Id<Task>> tasks;
    qint64 changedFields = 0;
    QStringList stillIn;         ///< Some of the other places that hold one of the phrases.
    QStringList notFound;        ///< The phrases that the tasks did not hold.
    bool hasAttachments = false; ///< Words cannot be erased from those, nor reliably found in them.
    std::vector<Backup> backups; ///< The automatic ones that hold, or held, the tasks.
    bool backupsDeleted = false;

    static void fields(const Erased &self, auto &&visit)
    {
        visit("tasks", qint64(self.tasks.size()));
        visit("fields", self.changedFields);
        visit("still_in", self.stillIn);
        visit("not_found", self.notFound);
        visit("backups", self.backups);
        visit("backups_deleted", self.backupsDeleted);
    }
};

/// Takes words, or everything, out of tasks for good: out of their responses, rubrics, revisions, notes and comments,
/// every earlier version of those, the jobs' errors and the answer cache. Grades stay valid.
struct Erase {
    std::vector<Id<Task>> tasks;
    QStringList phrases;       ///< With none, the tasks are emptied and deleted.
    bool deletedTasks = false; ///< Also empty every task that has been deleted, or whose import was taken back.
    bool deleteBackups = false;

    /// Throws if it names nothing, or a phrase so short that it would be in many words.
    void check() const;
    Step step() const { return {.label = Tr::tr("Erase permanently"), .undoable = false, .clearsUndo = true}; }
    Erased operator()(Store &store) const;
    void afterCommit(Store &store, Erased &erased) const;
};

/// One a line.
QStringList phrasesFrom(const QString &lines);
/// What was done, and what is left to do.
QString describe(const Erased &erased);

} // namespace rubricator
