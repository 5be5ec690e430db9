#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// Checks the files and shows what they would bring; the user then merges them. A single file that does not belong
/// here is offered to `openInstead`.
void previewMerge(Session &session, const QStringList &paths, const std::function<void(const QString &)> &openInstead);

} // namespace rubricator
