#pragma once

#include "core/store/store.h"

namespace rubricator {

/// The WorkLock that an import holds from its first row until it is published.
inline const QString importLockName = QStringLiteral("import");

/// Starts a hidden batch and makes `store` join it. The caller holds the import lock.
Batch beginBatch(Store &store, const QString &name);

/// Works inside an edit, whose undo hides the batch again without making it pending.
void publishBatch(Store &store, const Batch &batch);

/// Works inside an edit. It also takes back what publishing changed in older rows, where nobody has changed that since.
void unpublishBatch(Store &store, Id<Batch> batch);

/// Removes every pending batch with its rows. The caller holds the import lock.
void sweepPendingBatches(Store &store);
bool hasPendingBatches(Store &store);

/// The newest first.
std::vector<Batch> publishedBatches(Store &store);

/// Records what a row looked like when it was imported.
void rememberImport(Store &store, Digest key, qint64 row);

std::vector<qint64> rowsImportedAs(Store &store, Digest key);

/// The live rows that were imported under this key.
template <class T> std::vector<T> importedAs(Store &store, Digest key)
{
    std::vector<T> found;
    for (const qint64 row : rowsImportedAs(store, key)) {
        if (std::optional<T> value = store.find(Id<T>{row}))
            found.push_back(std::move(*value));
    }
    return found;
}

} // namespace rubricator
