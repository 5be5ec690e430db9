#pragma once

#include "core/lint/problem.h"

namespace rubricator {

/// What is wrong with one criterion by itself, in English or Chinese. The problems do not yet say where they are.
std::vector<Problem> checkWording(const Criterion &criterion, Rule rule);
/// Worded as avoiding a fault ("Avoids…", "Must not…"), so that a good response meets it.
bool readsAsAvoidance(const QString &text);

} // namespace rubricator
