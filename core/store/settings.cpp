#include "core/store/settings.h"

namespace rubricator {

QString settingOr(Store &store, QStringView key, const QString &fallback)
{
    const QString value = store.find(Setting::idOf(key)).value_or(Setting()).value;
    return value.isEmpty() ? fallback : value;
}

void putSetting(Store &store, QStringView key, const QString &value)
{
    if (settingOr(store, key) != value)
        store.put(Setting{Setting::idOf(key), key.toString(), value});
}

Id<Rater> assigneeOf(Store &store)
{
    const auto named = fromJson<Id<Rater>>(settingOr(store, Setting::assignee));
    const Id<Rater> combined = store.find(named).value_or(Rater()).combinedInto;
    return combined ? combined : named;
}

} // namespace rubricator
