#pragma once

#include <QString>

#include <functional>

namespace rubricator {

class Database;

/// The newest schema; resources/migrations/N.sql leads from N - 1 to N.
constexpr int formatVersion = 1;

/// Makes an empty project by running every migration. It appears whole or not at all, and replaces only an empty file.
void createProjectFile(const QString &path);

/// Throws, without touching the file, unless it is a sound and writable project of a known version. Then backs it up
/// and migrates it, if it is older.
void prepareProjectFile(const QString &path);
/// Throws unless the header is that of a project of a known version.
void refuseUnlessProject(const QString &path);
/// SQLite would go on writing to an open file that has since been made read-only, or been deleted.
void refuseUnlessWritable(const QString &path);

/// A complete copy with no free pages, of a project that may be open. It replaces what is at `to`, whole or not at all.
void copyProjectFile(const QString &from, const QString &to);
void copyProjectFile(Database &from, const QString &to);
/// A sound copy in the newest format, for reading someone else's file without touching it.
void makeCheckedCopy(const QString &from, const QString &to);

/// Lets `write` make a file beside `path`, and then puts that in its place.
void writeThroughDraft(const QString &path, const std::function<void(const QString &draft)> &write);
/// Byte for byte, and writable.
void copyFile(const QString &from, const QString &to);

} // namespace rubricator
