#pragma once

#include "core/model/team.h"
#include "core/project/use_case.h"

#include <set>

namespace rubricator {

struct OfferedWork {
    std::set<WorkKind> kinds;
    WorkKind first = WorkKind::Grade; ///< That of the first open item, if there is one.
};

/// The kinds of work that an assignment opens workspaces for.
struct FindOfferedWork {
    OfferedWork operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
