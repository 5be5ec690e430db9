#pragma once

#include <QString>

namespace rubricator {

/// Of the library that is loaded.
QString sqliteVersion();

} // namespace rubricator
