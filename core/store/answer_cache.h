#pragma once

#include "core/store/store.h"

namespace rubricator {

// What models have answered, by Prompt::cacheKey(). It is only ever a saving, so it is neither logged nor merged.

std::optional<QString> cachedAnswer(Store &store, Digest key);
/// These work inside a write.
void cacheAnswer(Store &store, Digest key, const QString &answer);
void forgetAnswer(Store &store, Digest key);

} // namespace rubricator
