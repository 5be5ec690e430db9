#pragma once

// What a stored Erasure means for rows, whenever they were written and wherever they come from. All of it works inside
// a write, and gives the same result in every copy.

#include "core/model/erasure.h"
#include "core/store/change_log.h"
#include "core/store/store.h"

namespace rubricator {

/// The row need not be stored yet, but its parents are.
std::vector<Erasure> erasuresOver(Store &store, const RowState &row);
/// Whether it lies in a task that is gone for good.
bool isErasedWhole(Store &store, const RowState &row);
/// The task's rows that can hold private text, and those of the imports that the erasure covers.
std::vector<RowState> rowsUnder(Store &store, const Erasure &erasure);

/// The value of a private field, without the censor's phrases or, if `whole`, empty.
QVariant erasedValue(Censor &censor, const Table &table, qsizetype column, const QVariant &value, bool whole);
/// The row with its erasures applied: to its values, and to each change that did not know of them. Of such changes only
/// the latest keep a value at all. It stores the equivalence that keeps the row's grades valid.
RowState withoutErasedText(Store &store, RowState row);
/// An edit's label may quote the name of an import, which the two states have before and after erasing.
QString labelWithoutErasedName(QString label, const RowState &before, const RowState &after);

/// Applies erasures that are new to this copy to all that it holds, the answer cache and the jobs' errors included.
void enforceErasures(Store &store, const std::vector<Erasure> &erasures);

} // namespace rubricator
