#pragma once

#include "core/model/rubric.h"
#include "core/project/project.h"

namespace rubricator {

/// From lines as they are typed in Author, separated by "|": "+5 A|-2 B". A tab indents.
FullRubric rubricOf(const QString &lines, Rule rule = Rule::Points);
/// Stores it for the task under an author of that name, who is a model if the name says so.
Id<Rubric> addRubric(Project &project, Id<Task> task, const QString &author, const FullRubric &content);

} // namespace rubricator
