#pragma once

#include "core/lint/problem.h"
#include "core/model/gradebook.h"
#include "core/model/progress.h"

namespace rubricator {

/// What the stored verdicts and ratings say about the rubrics. The problems lack their `wording`.
std::vector<Problem> checkGrades(const Gradebook &book, const Progress &progress = {});

} // namespace rubricator
