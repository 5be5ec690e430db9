#pragma once

#include "core/project/transfer/exports.h"
#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

/// Asks for the path that `options` lack, exports in the background, and says how that went.
void askWhereToExport(QWidget *parent, Session &session, const ExportProject &options, QString suffix = {});

} // namespace rubricator
