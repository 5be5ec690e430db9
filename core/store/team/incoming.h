#pragma once

#include "core/model/progress.h"
#include "core/store/store.h"

#include <QTemporaryDir>

namespace rubricator {

struct Table;

/// Other copies of a project, checked and copied into one private database, so that a single transaction can merge any
/// number of them, and merges exactly what was previewed. Only plain rows of known tables get in.
class Incoming
{
public:
    struct File {
        QString name;
        QString assignee; ///< Empty for a whole copy.
    };

    /// For a background thread. Throws, naming the file, for one that is damaged or does not belong with `store`.
    Incoming(Store &store, const QStringList &paths, Progress &progress);

    /// Each table there has one more column, `file`, which is a place in files().
    QString path() const { return m_scratch.filePath("incoming"); }
    const std::vector<File> &files() const { return m_files; }

private:
    void add(Store &store, const QString &path);

    QTemporaryDir m_scratch;
    std::vector<File> m_files;
};

/// The tables that a merge reads. Jobs and model profiles belong to one copy.
const std::vector<const Table *> &sharedTables();

} // namespace rubricator
