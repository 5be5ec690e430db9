#pragma once

#include "core/formats/warnings.h"
#include "core/model/codec.h"
#include "core/model/text.h"

#include <QSaveFile>
#include <QSet>
#include <QTemporaryDir>

#include <memory>

namespace rubricator {

/// Where an export goes: either one file or a folder of files. Nothing shows at the path until commit().
class Output
{
public:
    /// Throws for a path that is a project, or whose ending promises something that no export writes.
    explicit Output(QString path);

    /// The ending of the chosen path, in lower case.
    QString suffix() const;

    void write(const QByteArray &bytes);
    /// One line of JSONL, or one element of an array when the path ends in .json.
    void writeRecord(const QJsonObject &record);

    /// One row of CSV, or of TSV when the path ends so. It does not count as a record.
    void writeRow(const QStringList &cells);

    void writeFile(const QString &relativePath, const QByteArray &bytes);

    void commit();

    qint64 written = 0; ///< Records, as the format counts them.
    Warnings warnings;
    FileNames names;

private:
    [[noreturn]] void fail(const QString &cause) const;
    void commitFolder();

    QString m_path;
    std::unique_ptr<QSaveFile> m_file;
    bool m_arrayOpen = false;
    std::unique_ptr<QTemporaryDir> m_staging;
    QStringList m_staged;
};

} // namespace rubricator
