#pragma once

#include "core/store/database.h"

namespace rubricator {

/// The newest schema. resources/migrations/N.sql leads from N - 1 to N, with steps in C++ where SQL cannot do it.
constexpr int formatVersion = 2;

int formatOf(Database &database);
/// Throws for a version that this program does not know.
void refuseNewer(const QString &path, int version);

/// In one transaction. An empty database becomes an empty project.
void migrate(Database &database, int toVersion = formatVersion);
/// A private copy in the newest format, which leaves nothing behind even if the process is killed.
std::unique_ptr<Database> migratedCopy(Database &database);
/// A project has none, and someone else's would run on our writes.
void dropTriggers(Database &database);

/// Fills the empty database `older` from the assignment at `path`, in format 1. False, with nothing written, if the
/// assignment holds something that has no place there.
bool copyToFormat1(const QString &path, Database &older);

} // namespace rubricator
