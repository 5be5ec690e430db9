#pragma once

#include "core/model/rubric.h"

namespace rubricator {

struct Difference {
    enum Kind { Added, Removed, Changed, Moved };
    Kind kind = Changed;
    QString subject; ///< The criterion's words, or the name of a setting of the rubric.
    QString field;
    QString before;
    QString after;
};

/// What changed from one state of a rubric to another. Criteria are matched by id.
std::vector<Difference> differences(const FullRubric &before, const FullRubric &after);

} // namespace rubricator
