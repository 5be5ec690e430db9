#pragma once

#include <QStringList>

namespace rubricator {

class Database;

/// What is wrong with the rows of the project that is attached as `schema`: references, JSON, trees, files and the
/// change log. A sentence for each kind of fault.
QStringList findFaults(Database &database, const QString &schema);

/// For a background thread. Those faults, and any in the file's pages, its digests or its files' bytes. It changes
/// nothing, and works on a file that is too damaged to open. Throws for one that is no project of a known version.
QStringList checkProjectFile(const QString &path);

/// SQL for the hash of each image and file that a row of the project in `schema` uses.
QString usedBlobsSql(const QString &schema);

} // namespace rubricator
