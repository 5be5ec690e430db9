#pragma once

#include "core/project/project.h"

namespace rubricator {

/// `fallback` also stands for an empty value.
QString settingOr(Store &store, QStringView key, const QString &fallback = {});
Result<> saveSetting(Project &project, const Step &step, QStringView key, const QString &value);

} // namespace rubricator
