#pragma once

#include "core/project/transfer/imports.h"
#include "ui/session/session.h"

namespace rubricator {

/// Shows the start of a table with a role above each column, and hands on the options with what the user chose.
void askForColumns(Session &session, const TableToMap &table, const ImportOptions &options,
                   const std::function<void(const ImportOptions &)> &start);

} // namespace rubricator
