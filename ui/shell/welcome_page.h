#pragma once

#include "ui/session/action_registry.h"

#include <QWidget>

namespace rubricator {

/// What the window shows without a project. Its buttons trigger the File menu's own actions.
QWidget *makeWelcomePage(const ActionRegistry &actions, const std::function<void(const QString &)> &openRecent);

} // namespace rubricator
