#pragma once

#include "core/model/backup.h"

#include <functional>

namespace rubricator {

class Database;

/// Of one project, or with no path of all. The newest first.
std::vector<Backup> findBackups(const QString &project = {});

/// Copies what has been committed, and then deletes the surplus. For a background thread, as is all that follows.
void makeBackup(const QString &project, Backup::Reason reason);
void makeBackup(Database &database, Backup::Reason reason, const std::function<void(double)> &progress = {});
/// Makes a routine one, unless the newest is less than a quarter of an hour old.
void backUpIfDue(const QString &project);
/// Of one project's backups, the newest first: all but the newest three, the last of five more days and of each kind.
/// Beyond the newest two, and the last before a migration, they may take 2 GB.
std::vector<Backup> surplusBackups(const std::vector<Backup> &backups);
void deleteBackups(const std::vector<Backup> &backups);

/// Writes a complete copy. It replaces a file only if that is an earlier state of this project, so no work is lost.
void saveCopy(Database &project, const QString &to);
/// As a new project, where no file is yet.
void restoreBackup(const QString &backup, const QString &to);

} // namespace rubricator
