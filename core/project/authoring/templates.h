#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// Starting points for a new rubric, in the user's language. Each is named by its rubric's name.
std::vector<FullRubric> rubricTemplates();
FullRubric designReviewTemplate();

/// HealthBench's axes and themes, offered while typing tags.
QStringList presetCriterionTags();
QStringList presetTaskTags();

} // namespace rubricator
