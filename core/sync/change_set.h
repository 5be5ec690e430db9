#pragma once

#include "core/store/change_log.h"
#include "core/store/journal.h"

#include <QHash>
#include <QSet>

namespace rubricator {

/// What an imported row looked like when it came in.
struct ImportKey {
    qint64 key = 0;
    qint64 row = 0;
    qint64 import = 0;
};

/// A change, by the row that it was made to.
struct PlacedChange {
    const Table *table = nullptr;
    qint64 row = 0;
    qint64 id = 0;
    qint64 edit = 0;
};

/// Shared rows of one copy of a project, for another. Each comes whole and with its history, so applying a set twice,
/// or an older one after a newer, does no harm.
struct ChangeSet {
    QString project;            ///< Setting::projectId.
    std::vector<RowState> rows; ///< In the order of allTables().
    QHash<qint64, LoggedEdit> edits;
    std::vector<ImportKey> importKeys;
    /// The deletions around these rows, and the edits within those of them that were deleted, which the giver had seen.
    /// Without them the receiver could not tell a sequence from a conflict.
    std::vector<PlacedChange> presupposed;
    Cursor next; ///< For the changes after these.

    bool isEmpty() const { return rows.empty() && importKeys.empty(); }
    /// The hashes of the images and files that the rows use. A transport carries their bytes beside the set, once each.
    QSet<QString> files() const;
};

/// Gives the bytes for a hash, or nothing if it does not have them.
using FileSource = std::function<std::optional<QByteArray>(const QString &hash)>;

} // namespace rubricator
