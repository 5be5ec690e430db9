#pragma once

#include <QString>

struct sqlite3;

namespace rubricator {

/// Adds the SQL function `holds(text, words)`: whether the text has the words in it, in any letter case, with either
/// kind of accent or apostrophe, and with no wildcards. LIKE knows the case of ASCII letters only. Returns SQLite's
/// result code.
int defineHolds(sqlite3 *connection);

/// The words as they stand inside a JSON string, for a quick look at a column before it is unpacked.
QString asInJson(const QString &words);

} // namespace rubricator
