#pragma once

#include "core/project/project.h"
#include "core/store/history.h"

namespace rubricator {

// A rater is blind to others' answers and to sources until they have answered, unless they openly become a reviewer.

bool isReviewing(Store &store, Id<Rater> rater);
/// Logged, and not undone by Undo.
Result<> setReviewing(Project &project, bool on);
std::vector<Activity> reviewerLog(Store &store);

} // namespace rubricator
