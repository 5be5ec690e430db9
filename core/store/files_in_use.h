#pragma once

#include "core/store/change_log.h"

#include <QSet>

namespace rubricator {

/// The hashes of the images and files that a row uses now.
QSet<QString> filesOf(const RowState &row);
/// Those that an undo, or the choice of another version, would bring back.
QSet<QString> filesInHistory(const RowState &row);

/// SQL for the `batch` and `hash` of each use of a file by a row of the project in `schema`.
QString fileUsesSql(const QString &schema);
/// Inside a write. Keeps what the rows and their history use, and what an import under way has brought.
void deleteUnusedFiles(Database &database);

} // namespace rubricator
