#include "core/store/answer_cache.h"

#include "core/store/database.h"

namespace rubricator {

std::optional<QString> cachedAnswer(Store &store, Digest key)
{
    const QStringList found = store.database().strings("SELECT text FROM cached_answer WHERE key = ?", {key});
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

void cacheAnswer(Store &store, Digest key, const QString &answer, qint64 asked)
{
    if (store.hasErasures() && erasedSince(store.database(), asked != 0 ? asked : store.opened()))
        return;
    store.database().run("INSERT OR REPLACE INTO cached_answer (key, text) VALUES (?, ?)", {key, answer});
}

void forgetAnswer(Store &store, Digest key)
{
    store.database().run("DELETE FROM cached_answer WHERE key = ?", {key});
}

} // namespace rubricator
