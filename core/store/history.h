#pragma once

#include "core/store/store.h"

namespace rubricator {

/// One entry of the change log, as people read it.
struct Activity {
    QString who;
    qint64 when = 0;
    QString what;
};

/// The edits that changed a setting whose key starts so, the newest first.
std::vector<Activity> settingHistory(Store &store, const QString &keyStart);

} // namespace rubricator
