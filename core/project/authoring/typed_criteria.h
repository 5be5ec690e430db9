#pragma once

#include "core/model/rubric.h"

// Criteria as people type and paste them.

namespace rubricator {

/// Sets the text, where a leading "+8 " or "-3 " sets the weight instead.
void setTypedText(Criterion &criterion, const QString &typed);

/// One criterion for each line. Bullets and numbering are dropped, and indented lines go below the line above.
std::vector<Criterion> criteriaFromLines(const QString &text, Rule rule);
/// Cells that were copied from a spreadsheet, or else lines. Throws for a bad cell.
std::vector<Criterion> criteriaFromPaste(const QString &text, Rule rule);
QString criteriaAsLines(const std::vector<Criterion> &criteria);

} // namespace rubricator
