#pragma once

#include "core/store/team/incoming.h"

#include <QMap>

namespace rubricator {

/// What one file brought.
struct MergedFile {
    struct Altered {
        QString entity;
        qint64 row = 0;
        bool deleted = false;
    };

    Incoming::File file;
    QMap<QString, qint64> added; ///< Live rows, by entity.
    qint64 updated = 0;
    qint64 deleted = 0;
    qint64 stale = 0;             ///< New verdicts on wording that has changed.
    qint64 orphaned = 0;          ///< New verdicts on what has been deleted.
    std::vector<Altered> altered; ///< The first few of the rows that were updated or deleted.
};

/// Works inside an edit. The change logs are united and each field is read
/// off the result, so repeats change nothing and order does not matter.
std::vector<MergedFile> mergeIncoming(Store &store, const Incoming &incoming, Progress &progress);

} // namespace rubricator
