#pragma once

// How two copies' states of one row combine. These are pure, and neither order nor repeats matter to them.

#include "core/store/change_log.h"

namespace rubricator {

/// The histories are united, and each field that has one is read off the result. The other fields come from the later
/// version. The lead's own row outweighs its copy in an assignment; of two such copies, `theirs` does if `isUpdate`.
/// The history of the result starts with that of `ours`.
RowState mergedRow(const RowState &ours, const RowState &theirs, bool isUpdate);

/// Whether the row has all its columns, and each field in its history is one of them and has a latest change.
bool isWellFormed(const RowState &row);
/// The fields whose latest changes differ.
QStringList conflictingFields(const RowState &row);

} // namespace rubricator
