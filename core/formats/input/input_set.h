#pragma once

#include "core/formats/input/input_file.h"
#include "core/model/progress.h"

#include <QTemporaryDir>

namespace rubricator {

/// The files behind some paths: folders are searched, and .gz and .zip are unpacked to a private temporary folder
/// that lasts as long as this.
class InputSet
{
public:
    InputSet(const QStringList &paths, const Progress &progress);

    std::vector<InputFile> files;

private:
    void addFolder(const QString &folder, const QString &name, int archiveDepth);
    void addFile(InputFile file, int archiveDepth);

    const Progress &m_progress;
    std::optional<QTemporaryDir> m_scratch;
    qint64 m_unpackedBytes = 0;
};

/// Unpacks a .zip or .gz into `folder`, adding to `unpackedBytes`. Throws past the size limit, and for a path that
/// would leave the folder.
void unpackArchive(const QString &path, const QString &folder, qint64 &unpackedBytes, const Progress &progress);

/// `relative` below `folder`; empty when it, or a link on the way, leads outside `root`, or when nothing is there.
QString pathWithin(const QString &root, const QString &folder, const QString &relative);

} // namespace rubricator
