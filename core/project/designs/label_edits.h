#pragma once

#include "core/model/design.h"
#include "core/project/project.h"

namespace rubricator {

Result<Id<Label>> addLabel(Project &project, const QString &name);
/// Refuses an empty or repeated name, and a key that is taken.
Result<> editLabel(Project &project, Id<Label> label, const std::function<void(Label &)> &change);
/// Adds a label for each line, as "name" or "name: explanation", and drops those that nobody has used.
Result<> replaceLabels(Project &project, const QString &lines);

} // namespace rubricator
