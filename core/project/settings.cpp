#include "core/project/settings.h"

namespace rubricator {

QString settingOr(Store &store, QStringView key, const QString &fallback)
{
    const QString value = store.find(Setting::idOf(key)).value_or(Setting()).value;
    return value.isEmpty() ? fallback : value;
}

Result<> saveSetting(Project &project, const Step &step, QStringView key, const QString &value)
{
    return project.apply(step, [&](Store &store) {
        if (settingOr(store, key) != value)
            store.put(Setting{Setting::idOf(key), key.toString(), value});
    });
}

} // namespace rubricator
