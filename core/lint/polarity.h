#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// True for a penalty that is worded as avoiding its fault ("Avoids…", "Must not…"), so that a good response meets it
/// and loses points.
bool readsAsAvoidance(const Criterion &criterion);

} // namespace rubricator
