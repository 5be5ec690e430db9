#pragma once

#include "core/model/merging.h"
#include "core/model/rubric.h"
#include "core/store/store.h"

#include <QVariant>

namespace rubricator {

struct Table;

/// The same in every copy that holds the same changes.
std::vector<Conflict> openConflicts(Store &store);
/// Works inside an edit.
void settleConflict(Store &store, const Conflict &conflict, const QVariant &value);

// These are for a merge.

/// Passes over bookkeeping, such as the order of siblings, which nobody would want to be asked about.
void noteConflict(Store &store, const Table &table, qint64 row, const QString &field);

/// Brings back a deleted group that holds a live criterion, and cuts any circle of groups. Each is then a conflict.
void repairTree(Store &store, Id<Rubric> rubric);

} // namespace rubricator
