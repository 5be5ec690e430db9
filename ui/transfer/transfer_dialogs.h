#pragma once

#include "core/project/transfer/imports.h"
#include "ui/session/session.h"

namespace rubricator {

void showImportDialog(QWidget *parent, const std::function<void(const ImportOptions &)> &start);
void showImportsDialog(QWidget *parent, Session &session);
void showExportDialog(QWidget *parent, Session &session);

} // namespace rubricator
