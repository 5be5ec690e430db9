#include "core/project/settings.h"

namespace rubricator {

Result<> saveSetting(Project &project, const Step &step, QStringView key, const QString &value)
{
    return project.apply(step, [&](Store &store) { putSetting(store, key, value); });
}

} // namespace rubricator
