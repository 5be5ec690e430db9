#pragma once

#include "core/model/question.h"
#include "core/store/store.h"

namespace rubricator {

std::vector<Perturbation> perturbationsOf(Store &store, Id<Design> design);

std::vector<Question> allQuestions(Store &store);

} // namespace rubricator
