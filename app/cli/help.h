#pragma once

#include "app/cli/command.h"

namespace rubricator {

/// A command's own options, and those that all have.
QList<QCommandLineOption> optionsOf(const Command &command);

QString overviewOf(const std::vector<Command> &commands);
QString helpFor(const Command &command);
/// The same, as the man page.
QString manualOf(const std::vector<Command> &commands);

} // namespace rubricator
