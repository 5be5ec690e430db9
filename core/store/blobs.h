#pragma once

#include "core/store/store.h"

namespace rubricator {

QString blobHash(const QByteArray &bytes);

/// Stores the bytes unless they are there already. `hash` is their blobHash(), which is best made outside a write.
void putBlob(Store &store, const QString &hash, const QByteArray &bytes);
QByteArray readBlob(Store &store, const QString &hash);

} // namespace rubricator
