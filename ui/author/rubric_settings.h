#pragma once

#include "core/model/rubric.h"
#include "ui/session/session.h"

namespace rubricator {

/// A rubric's name, the tasks that it applies to, and its scoring rule. `task` is the one that is open.
void showRubricSettings(QWidget *parent, Session &session, const Rubric &rubric, Id<Task> task);

} // namespace rubricator
