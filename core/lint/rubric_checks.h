#pragma once

#include "core/lint/problem.h"

namespace rubricator {

/// All that can be told from a rubric's words and weights, in reading order.
std::vector<Problem> checkRubric(const FullRubric &rubric);
/// The proposals that still fit the rubric's wording.
std::vector<Problem> proposedBy(const Review &review, const QString &reviewer, const FullRubric &rubric);

} // namespace rubricator
