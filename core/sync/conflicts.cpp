#include "core/sync/conflicts.h"

#include "core/store/safety/erased_rows.h"

#include <map>
#include <ranges>

#include <set>

namespace rubricator {

namespace {

std::vector<Conflict> notedConflicts(Store &store)
{
    Database &database = store.database();
    std::vector<Conflict> noted;
    database.each("SELECT entity, row, field FROM main.conflict ORDER BY row, field", {}, [&](const Row &row) {
        noted.push_back({column<QString>(row, 0), column<qint64>(row, 1), column<QString>(row, 2)});
    });
    for (Conflict &conflict : noted) {
        const Table &table = tableNamed(conflict.entity);
        const std::optional<QVariantList> row = store.readRow(table, conflict.row);
        if (!row || !table.columns.contains(conflict.field))
            continue;
        conflict.versions.push_back({row->at(table.columns.indexOf(conflict.field))});
        for (const Change &head : headsOf(database, conflict.row, conflict.field)) {
            auto version = std::ranges::find(conflict.versions, head.value, &Conflict::Version::value);
            if (version == conflict.versions.end())
                version = conflict.versions.insert(version, {head.value});
            const QString author =
                database.value("SELECT name FROM rater WHERE id = (SELECT author FROM edit WHERE id = ?)", {head.edit})
                    .toString();
            (version->authors << (author.isEmpty() ? Tr::tr("Someone else") : author)).removeDuplicates();
        }
    }
    return noted;
}

/// What the edit of `chosen` put in another field of the row.
QVariant valueAlongside(Store &store, qint64 row, const QString &field, const Change &chosen)
{
    // Depth 0 tells a version that an undo reopened from the one that it showed.
    return store.database().value("SELECT new FROM change WHERE row = ? AND field = ? AND edit = ? AND (depth = 0) = ?",
                                  {row, field, chosen.edit, chosen.depth == 0});
}

} // namespace

std::vector<Conflict> openConflicts(Store &store)
{
    std::vector<Conflict> conflicts = notedConflicts(store);
    std::erase_if(conflicts, [&](const Conflict &each) {
        if (each.versions.size() < 2)
            return true;
        const Table &table = tableNamed(each.entity);
        const RowState row{&table, each.row, store.readRow(table, each.row).value()};
        return (row.isDeleted() && each.field != u"deleted") || isErasedWhole(store, row);
    });
    std::set<std::pair<qint64, qsizetype>> listed;
    std::vector<Conflict> distinct;
    for (Conflict &each : conflicts) {
        const Table &table = tableNamed(each.entity);
        if (listed.emplace(each.row, table.boundTo(table.columns.indexOf(each.field)).front()).second)
            distinct.push_back(std::move(each));
    }
    return distinct;
}

void settleConflict(Store &store, const Conflict &conflict, const QVariant &value)
{
    const Table &table = tableNamed(conflict.entity);
    const std::vector<Change> heads = headsOf(store.database(), conflict.row, conflict.field);
    const auto chosen = std::ranges::find(heads, value, &Change::value);
    for (const qsizetype column : table.boundTo(table.columns.indexOf(conflict.field))) {
        const QString &field = table.columns[column];
        QVariant settled = value;
        if (field != conflict.field) {
            settled = chosen == heads.end() ? QVariant() : valueAlongside(store, conflict.row, field, *chosen);
            if (!settled.isValid())
                settled = store.readRow(table, conflict.row)->at(column);
        }
        store.settle(table, conflict.row, field, settled);
    }
}

void noteConflict(Store &store, const Table &table, qint64 row, const QString &field)
{
    if (!table.bookkeeping.contains(table.columns.indexOf(field)))
        store.database().run("INSERT OR IGNORE INTO main.conflict VALUES (?, ?, ?)", {row, field, table.name});
}

void repairTree(Store &store, Id<Rubric> rubric)
{
    struct Node {
        qint64 parent = 0;
        bool deleted = false;
        bool moved = false;
    };
    Database &database = store.database();
    const Table &table = tableNamed("criterion");
    std::map<qint64, Node> stored;
    database.each(
        "SELECT id, parent, deleted FROM main.criterion WHERE rubric = ?", {rubric.value},
        [&](const Row &row) { stored[column<qint64>(row, 0)] = {column<qint64>(row, 1), column<bool>(row, 2)}; });
    // An earlier repair may no longer be needed, so this starts from what people wrote.
    std::map<qint64, Node> written = stored;
    for (auto &[id, node] : written) {
        if (const std::vector<Change> heads = headsOf(database, id, "parent"); !heads.empty())
            node = {heads.front().value.toLongLong(), node.deleted, true};
        if (const std::vector<Change> heads = headsOf(database, id, "deleted"); !heads.empty())
            node.deleted = heads.front().value.toBool();
    }
    std::map<qint64, Node> repaired = written;
    for (const auto &entry : repaired | std::views::reverse) {
        qint64 above = entry.second.parent;
        for (size_t steps = 0; above != entry.first && repaired.contains(above) && steps < repaired.size(); ++steps)
            above = repaired[above].parent;
        if (above == entry.first && entry.second.moved)
            repaired[above].parent = 0;
    }
    for (const auto &[id, node] : repaired) {
        for (qint64 above = node.parent; !node.deleted && repaired.contains(above) && repaired[above].deleted;
             above = repaired[above].parent)
            repaired[above].deleted = false;
    }
    for (const auto &[id, node] : repaired) {
        if (node.parent != written[id].parent)
            noteConflict(store, table, id, "parent");
        if (node.deleted != written[id].deleted)
            noteConflict(store, table, id, "deleted");
        if (node.parent != stored[id].parent || node.deleted != stored[id].deleted) {
            QVariantList row = store.readRow(table, id).value();
            row[Table::deletedColumn] = qint64(node.deleted);
            row[table.columns.indexOf("parent")] = toSql(Id<Criterion>{node.parent});
            store.writeRow(table, id, row);
        }
    }
}

} // namespace rubricator
