#pragma once

#include "core/model/rubric.h"

// Criteria and scales as people type and paste them.

namespace rubricator {

/// Sets the text, where a leading "+8 " or "-3 " sets the weight instead.
void setTypedText(Criterion &criterion, const QString &typed);

/// One criterion for each line. Bullets and numbering are dropped, and indented lines go below the line above.
std::vector<Criterion> criteriaFromLines(const QString &text, Rule rule);
QString criteriaAsLines(const std::vector<Criterion> &criteria);

/// "2: In part", one level a line. Throws for a line with no number.
std::vector<Level> levelsFromLines(const QString &text);
QString levelsAsLines(const std::vector<Level> &levels);

} // namespace rubricator
