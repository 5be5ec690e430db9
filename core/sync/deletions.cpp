#include "core/sync/deletions.h"

#include "core/model/setting.h"

#include <ranges>

namespace rubricator {

namespace {

bool canBeContested(const Table &table)
{
    return table.policy.content || &table == &tableOf<Import>();
}

/// Adds the changes by which people set `deleted` to this value in the rows that `ids` selects with `argument`.
void addChangesToDeleted(std::vector<PlacedChange> &changes, Database &database, const Table &table, const QString &ids,
                         qint64 argument, bool deleted)
{
    database.each("SELECT DISTINCT row, id, edit FROM change WHERE row IN (" + ids +
                      ") AND field = 'deleted' AND new = ? AND depth > 0",
                  {argument, qint64(deleted)},
                  [&](const Row &row) { changes.push_back({&table, row.integer(0), row.integer(1), row.integer(2)}); });
}

} // namespace

std::vector<PlacedChange> deletionsAround(Database &database, const Table &table, qint64 row)
{
    std::vector<PlacedChange> deletions;
    for (const Table *inner = &table; inner && inner->policy.content; inner = inner->parentTable()) {
        const QString from = " FROM " + inner->name + " WHERE id = ?";
        addChangesToDeleted(deletions, database, tableOf<Import>(), "SELECT batch" + from, row, true);
        if (inner->parent < 0)
            break;
        row = database.value("SELECT " + inner->columns[inner->parent] + from, {row}).toLongLong();
        addChangesToDeleted(deletions, database, *inner->parentTable(), "?", row, true);
    }
    return deletions;
}

std::vector<PlacedChange> editsWithin(Database &database, const Table &table, qint64 row)
{
    std::vector<PlacedChange> edits;
    for (const Table *inner : allTables()) {
        if (!inner->policy.content)
            continue;
        if (&table == &tableOf<Import>()) {
            for (const Table *imported = inner; imported; imported = imported->parentTable())
                addChangesToDeleted(edits, database, *inner, inner->idsWithin(*imported, "batch = ?"), row, false);
        } else if (inner != &table && inner->isWithin(table)) {
            addChangesToDeleted(edits, database, *inner, inner->idsWithin(table, "id = ?"), row, false);
        }
    }
    return edits;
}

void ContestedDeletions::noteTheirs(const RowState &row)
{
    if (!canBeContested(*row.table))
        return;
    for (const Change &change : row.history) {
        if (change.field == u"deleted")
            m_theirs.insert(change.id);
    }
}

void ContestedDeletions::noteArrived(const RowState &row, const Change &change)
{
    if (change.depth == 0) // made by a merge or to reopen a conflict, and not by a person's hand
        return;
    const PlacedChange placed{row.table, row.id, change.id, change.edit};
    if (change.deletes() && canBeContested(*row.table))
        m_arrivedDeletions.push_back(placed);
    else if (change.keepsAlive() && row.table->policy.content)
        m_arrivedEdits.try_emplace(row.id, placed);
}

std::vector<PlacedChange> ContestedDeletions::find(Database &database) const
{
    std::map<qint64, PlacedChange> contested;
    const auto contest = [&](PlacedChange deletion, const PlacedChange &edit) {
        deletion.edit = edit.edit;
        contested.try_emplace(deletion.id, deletion);
    };
    for (const auto &[row, edit] : m_arrivedEdits) {
        for (const PlacedChange &deletion : deletionsAround(database, *edit.table, row)) {
            if (!m_theirs.contains(deletion.id))
                contest(deletion, edit);
        }
    }
    for (const PlacedChange &deletion : m_arrivedDeletions) {
        for (const PlacedChange &edit : editsWithin(database, *deletion.table, deletion.row)) {
            if (!m_theirs.contains(edit.id))
                contest(deletion, edit);
        }
    }
    const auto deletions = contested | std::views::values;
    return {deletions.begin(), deletions.end()};
}

Change ContestedDeletions::keeping(const PlacedChange &deletion)
{
    return {Hasher().add(u"kept").add(deletion.id).digest(), deletion.edit, 0, 0, "deleted", qint64(0), qint64(0)};
}

} // namespace rubricator
