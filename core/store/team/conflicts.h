#pragma once

#include "core/model/rubric.h"
#include "core/store/store.h"

#include <QVariant>

namespace rubricator {

struct Table;

/// A field that was given different values in copies that did not know of each other.
struct Conflict {
    struct Version {
        QVariant value;
        QStringList authors; ///< Empty for what the merge chose to keep a rubric's tree whole.
    };

    QString entity;
    qint64 row = 0;
    QString field;
    std::vector<Version> versions; ///< The one that is shown comes first.
};

/// The same in every copy that holds the same changes.
std::vector<Conflict> openConflicts(Store &store);
/// Works inside an edit.
void settleConflict(Store &store, const Conflict &conflict, const QVariant &value);

// These are for a merge.

/// Passes over bookkeeping, such as the order of siblings, which nobody would want to be asked about.
void noteConflict(Store &store, const Table &table, qint64 row, const QString &field);

/// Brings back a deleted group that holds a live criterion, and cuts any circle of groups. Each is then a conflict.
void mendTree(Store &store, Id<Rubric> rubric);

} // namespace rubricator
