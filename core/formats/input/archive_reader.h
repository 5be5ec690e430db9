#pragma once

#include "core/model/error.h"

#include <QFile>

#include <memory>
#include <optional>

struct archive;

namespace rubricator {

/// Reads a zip, tar or gzip file from start to end. Throws when it is damaged.
class ArchiveReader
{
public:
    struct Entry {
        QString path;
        qint64 bytes = 0; ///< As the archive states it, which may be not at all.
    };

    explicit ArchiveReader(const QString &path);

    /// The next regular file; nothing at the end.
    std::optional<Entry> nextFile();
    /// The next piece of that file; empty at its end.
    QByteArray read();

private:
    [[noreturn]] void fail() const;

    QFile m_file;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
};

} // namespace rubricator
