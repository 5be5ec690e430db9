#pragma once

#include "core/model/error.h"
#include "ui/session/action_registry.h"

namespace rubricator {

/// Asks who is working, offering the `known` people, and remembers the name that `signIn` accepts.
void askForRater(QWidget *parent, const QStringList &known, const std::function<Result<>(const QString &)> &signIn);

/// `changed` is called once the preferences have another look.
void showSettingsDialog(QWidget *parent, const ActionRegistry &actions, const std::function<void()> &changed);
/// The percentages on offer.
QList<int> textSizes();
void showAbout(QWidget *parent);

} // namespace rubricator
