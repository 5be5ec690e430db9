#pragma once

#include "core/sync/change_set.h"

namespace rubricator {

/// The deletions, undone or not, of what a row of content lies in: its parents, and its and their imports.
std::vector<PlacedChange> deletionsAround(Database &database, const Table &table, qint64 row);
/// The edits to the content that lies in a row or an import.
std::vector<PlacedChange> editsWithin(Database &database, const Table &table, qint64 row);

/// Writing inside something that the other side deleted counts as keeping it. This finds those deletions in a merge.
class ContestedDeletions
{
public:
    /// Changes that the other side had, whether or not they are new here.
    void noteTheirs(const RowState &row);
    void noteTheirs(const PlacedChange &change) { m_theirs.insert(change.id); }
    void noteArrived(const RowState &row, const Change &change);

    /// Once all rows are stored. Each has the edit that contests it in the place of its own.
    std::vector<PlacedChange> find(Database &database) const;
    /// The change that keeps the row. It is named after the deletion, and so is the same wherever the two first meet.
    static Change keeping(const PlacedChange &deletion);

private:
    QSet<qint64> m_theirs;
    std::map<qint64, PlacedChange> m_arrivedEdits; ///< One for each row.
    std::vector<PlacedChange> m_arrivedDeletions;
};

} // namespace rubricator
