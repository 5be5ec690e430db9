#pragma once

#include "core/store/store.h"

namespace rubricator {

/// `fallback` also stands for an empty value.
QString settingOr(Store &store, QStringView key, const QString &fallback = {});
/// Works inside a write.
void putSetting(Store &store, QStringView key, const QString &value);
/// The person whose assignment this file is; none for a whole project.
Id<Rater> assigneeOf(Store &store);

} // namespace rubricator
