#pragma once

#include "core/project/project.h"
#include "core/store/settings.h"

namespace rubricator {

Result<> saveSetting(Project &project, const Step &step, QStringView key, const QString &value);

} // namespace rubricator
