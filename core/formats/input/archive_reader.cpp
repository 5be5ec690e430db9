#include "core/formats/input/archive_reader.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace rubricator {

ArchiveReader::ArchiveReader(const QString &path) : m_file(path), m_archive(archive_read_new(), &archive_read_free)
{
    archive_read_support_filter_gzip(m_archive.get());
    archive_read_support_format_zip(m_archive.get());
    archive_read_support_format_tar(m_archive.get());
    archive_read_support_format_raw(m_archive.get());
    if (!m_file.open(QIODevice::ReadOnly) ||
        archive_read_open_fd(m_archive.get(), m_file.handle(), size_t(1) << 16) != ARCHIVE_OK)
        fail();
}

std::optional<ArchiveReader::Entry> ArchiveReader::nextFile()
{
    archive_entry *entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            fail();
        if (archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW)
            return Entry{QFileInfo(m_file).completeBaseName()};
        const char *name = archive_entry_pathname_utf8(entry);
        if (!name)
            name = archive_entry_pathname(entry);
        if (archive_entry_filetype(entry) == AE_IFREG)
            return Entry{QString::fromUtf8(name).replace(u'\\', u'/'), archive_entry_size(entry)};
    }
    return {};
}

QByteArray ArchiveReader::read()
{
    QByteArray bytes(qsizetype(1) << 18, Qt::Uninitialized);
    const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), size_t(bytes.size()));
    if (count < 0)
        fail();
    bytes.truncate(count);
    return bytes;
}

void ArchiveReader::fail() const
{
    throw Error(Tr::tr("The archive is damaged, incomplete or protected by a password (%1).")
                    .arg(QString::fromUtf8(archive_error_string(m_archive.get()))));
}

} // namespace rubricator
