#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// Lists the automatic backups of all projects. The chosen one is saved as a new project, which `open` then gets.
void showRestoreDialog(QWidget *parent, MessageBar &messages, const std::function<void(const QString &)> &open);
void askWhereToSaveCopy(Session &session);
void checkProjectInWindow(Session &session);

} // namespace rubricator
