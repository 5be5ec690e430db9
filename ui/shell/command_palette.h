#pragma once

#include "ui/session/action_registry.h"

namespace rubricator {

/// Finds, by a few of their letters, the commands that work where the user is, and runs one.
void showCommandPalette(QWidget *window, const ActionRegistry &actions);

} // namespace rubricator
