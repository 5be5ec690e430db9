#pragma once

#include "core/project/importing.h"

#include <QWidget>

namespace rubricator {

/// Shows the start of a table with a role above each column, and hands on the options with what the user chose.
void askForColumns(QWidget *parent, const TableToMap &table, const ImportOptions &options,
                   const std::function<void(const ImportOptions &)> &start);

} // namespace rubricator
