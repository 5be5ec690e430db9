#pragma once

#include "ui/session/action_registry.h"

namespace rubricator {

/// Lists every command with its keys, and lets the user change them. `changed` is called after each change.
void showShortcutSheet(QWidget *window, ActionRegistry &actions, const std::function<void()> &changed);

} // namespace rubricator
