#pragma once

#include <QString>

namespace rubricator {

/// Empty unless the path is on a network drive or in a folder that a sync service watches.
QString sharedFolderWarning(const QString &path);

} // namespace rubricator
