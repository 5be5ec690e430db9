#pragma once

#include <QString>

namespace rubricator {

/// Whether a workbook that we have just written unpacks, with each part complete and so many cells in all.
bool isWholeWorkbook(const QString &path, qint64 cells);

} // namespace rubricator
