#pragma once

#include "core/model/backup.h"
#include "ui/session/session.h"

namespace rubricator {

/// Lists the automatic backups of all projects. The chosen one is saved as a new project, which `open` then gets.
void showRestoreDialog(QWidget *parent, MessageBar &messages, const std::function<void(const QString &)> &open);
void askWhereToSaveCopy(Session &session);
/// Says `text`, and that the backups hold what was erased.
void offerToReplaceBackups(Session &session, const QString &text, const std::vector<Backup> &backups);
void checkProjectInWindow(Session &session);

} // namespace rubricator
