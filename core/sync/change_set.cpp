#include "core/sync/change_set.h"

#include "core/store/files_in_use.h"

namespace rubricator {

QSet<QString> ChangeSet::files() const
{
    QSet<QString> hashes;
    for (const RowState &row : rows)
        hashes += filesOf(row) + filesInHistory(row);
    return hashes;
}

} // namespace rubricator
