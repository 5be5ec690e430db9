#pragma once

#include <QStringList>

namespace rubricator {

class Database;

/// What is wrong with the rows of a project in the newest format: references, JSON, keys, trees, files and the change
/// log. A sentence for each kind of fault.
QStringList findFaults(Database &database);

/// For a background thread. Those faults, and any in the file's pages, its digests or its files' bytes. It changes
/// nothing, and works on a file that is too damaged to open. Throws for one that is no project of a known version.
QStringList checkProjectFile(const QString &path);

} // namespace rubricator
