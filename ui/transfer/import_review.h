#pragma once

#include "core/project/transfer/imports.h"
#include "ui/session/session.h"

namespace rubricator {

/// Asks what to do about an import's boxes, unknown labels and missing images before it is published.
/// `again` gets new credits when the user mapped a label or claimed the boxes; otherwise `publish` is called. Cancel
/// calls neither.
void reviewImport(QWidget *parent, Session &session, const StagedImport &staged, const Credits &credits,
                  const std::function<void()> &publish, const std::function<void(const Credits &)> &again);

} // namespace rubricator
