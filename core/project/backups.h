#pragma once

#include "core/model/backup.h"
#include "core/project/use_case.h"

// Checking, backing up and restoring. What has to work on a file that will not open is called without a store.

namespace rubricator {

struct FileCheck {
    QStringList problems;

    static void fields(const FileCheck &self, auto &&visit)
    {
        visit("ok", self.problems.isEmpty());
        visit("problems", self.problems);
    }
};

/// Reads all of a project file, and changes nothing.
struct CheckFile {
    QString path;

    FileCheck operator()() const;
};

struct SavedCopy {
    QString path;
    qint64 bytes = 0;

    static void fields(auto &self, auto &&visit)
    {
        visit("path", self.path);
        visit("bytes", self.bytes);
    }
};

/// Writes a complete copy. It replaces a file only if that is an earlier state of this project, so no work is lost.
struct SaveCopy {
    QString project;
    QString to;

    SavedCopy operator()() const;
    /// Through an open connection, which works even when the project's own file has been deleted.
    SavedCopy operator()(Store &store) const;
};

struct BackupList {
    std::vector<Backup> backups; ///< The newest first.

    static void fields(auto &self, auto &&visit) { visit("backups", self.backups); }
};

struct ListBackups {
    QString project; ///< Empty for those of all projects.

    BackupList operator()() const;
};

/// As a new project, where no file is yet.
struct RestoreBackup {
    QString backup;
    QString to;

    SavedCopy operator()() const;
};

/// Deletes backups that hold erased text, and makes a clean one.
struct ReplaceBackups {
    std::vector<Backup> backups;

    void operator()(Store &store) const;
};

} // namespace rubricator
