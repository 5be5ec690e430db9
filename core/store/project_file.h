#pragma once

#include <QString>

namespace rubricator {

/// The newest schema; resources/migrations/N.sql leads from N - 1 to N.
constexpr int formatVersion = 1;

/// Makes an empty project by running every migration. It appears whole or not at all, and replaces only an empty file.
void createProjectFile(const QString &path);

/// Throws, without touching the file, unless it is a sound and writable project of a known version. Then migrates it.
void prepareProjectFile(const QString &path);

} // namespace rubricator
