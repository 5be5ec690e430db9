#pragma once

#include "core/project/project.h"
#include "core/store/safety/erasure.h"

namespace rubricator {

/// The edit that eraseText() works in. Throws while a job runs, which could store the text again.
Step erasingStep(Project &project);

/// One a line.
QStringList phrasesFrom(const QString &lines);
/// What was done, and what is left to do.
QString describe(const Erased &erased);

} // namespace rubricator
