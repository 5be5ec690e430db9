#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// Asks what to do about an import's unknown labels and missing images before it is published.
/// `again` gets a new map of labels when the user changed any; otherwise `publish` is called. Cancel calls neither.
void reviewImport(QWidget *parent, Session &session, const StagedImport &staged, const std::function<void()> &publish,
                  const std::function<void(const QHash<QString, QString> &)> &again);

} // namespace rubricator
