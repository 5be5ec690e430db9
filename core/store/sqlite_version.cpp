#include "core/store/sqlite_version.h"

#include <sqlite3.h>

namespace rubricator {

QString sqliteVersion()
{
    return QString::fromLatin1(sqlite3_libversion());
}

} // namespace rubricator
