#pragma once

#include "core/lint/problem.h"
#include "core/model/gradebook.h"
#include "core/project/project.h"

namespace rubricator {

/// Every problem of the rubrics that the filter lets through, dismissed ones too, by rubric. For a background thread.
std::vector<Problem> checkProject(Store &store, const Filter &filter, Progress &progress);
/// The same for one rubric.
std::vector<Problem> checkOneRubric(Store &store, Id<Rubric> rubric, Progress &progress);

/// Refused when the criterion has been reworded since it was checked.
Result<> applyFix(Project &project, const Problem &problem);
Result<> setDismissed(Project &project, const Problem &problem, bool dismissed);

} // namespace rubricator
