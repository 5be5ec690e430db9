#pragma once

#include <QFile>

namespace rubricator {

/// Shows other programs that this one has a project open, in a way that cannot be lost.
/// SQLite says so with POSIX locks, which a process loses when it closes any handle to the file, as a file dialog does
/// after looking inside. The next program to leave would then take itself for the last, and delete our write-ahead log.
/// These locks on the same bytes belong to their own handles. Windows needs none.
class OpenFileLock
{
public:
    /// Make it once SQLite has opened the file, and end it before SQLite closes it.
    explicit OpenFileLock(const QString &path);

private:
    QFile m_project;
    QFile m_logIndex;
};

} // namespace rubricator
