#pragma once

#include <QString>

namespace rubricator {

/// A key that sorts after `before` and ahead of `after`; either may be empty for an open end.
/// Siblings are ordered by such keys, so that an insert or a move changes one row.
QString orderKeyBetween(const QString &before, const QString &after);

/// The key of the item at `index` of a list that is written whole.
QString orderKeyAt(qsizetype index);

} // namespace rubricator
