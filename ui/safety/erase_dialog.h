#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// With no tasks, it offers only to erase those that have been deleted.
void showEraseDialog(Session &session, const std::vector<Id<Task>> &tasks);

} // namespace rubricator
