#include "core/sync/change_reader.h"

#include "core/store/team/assignment_writer.h"
#include "core/sync/deletions.h"

namespace rubricator {

ChangeReader::ChangeReader(Database &database, const Cursor &since)
    : m_database(database), m_written(rowsWrittenSince(database, since))
{
    database.each("SELECT id FROM batch WHERE pending", {},
                  [&](const Row &row) { m_pendingImports.insert(row.integer(0)); });
    for (const Table *table : allTables()) {
        if (!table->policy.shared)
            continue;
        if (m_written) {
            for (const qint64 id : (*m_written)[table->name])
                m_rows.emplace_back(table, id);
        } else {
            database.each("SELECT id FROM " + table->name + " ORDER BY id", {},
                          [&](const Row &row) { m_rows.emplace_back(table, row.integer(0)); });
        }
    }
    // These two make a file an assignment.
    std::erase_if(m_rows, [assignee = Setting::idOf(Setting::assignee).value](const auto &row) {
        return row.second == withdrawnImport || row.second == assignee;
    });
}

ChangeSet ChangeReader::read(size_t maxRows)
{
    ChangeSet part{.project = settingIn(m_database, Setting::projectId), .next = currentCursor(m_database)};
    for (; m_next < m_rows.size() && part.rows.size() < maxRows; ++m_next) {
        const auto [table, id] = m_rows[m_next];
        if (std::optional<RowState> row = readRowState(m_database, *table, id);
            row && !m_pendingImports.contains(row->import()))
            add(part, std::move(*row));
    }
    m_atEnd = m_next == m_rows.size();
    if (m_atEnd)
        part.importKeys = readImportKeys();
    return part;
}

void ChangeReader::add(ChangeSet &part, RowState row)
{
    if (row.isAssigned())
        row.values[Table::batchColumn] = assignedImport;
    for (const Change &change : row.history) {
        if (!part.edits.contains(change.edit))
            part.edits.insert(change.edit, readEdit(m_database, change.edit).value_or(LoggedEdit{change.edit}));
    }
    // A whole copy shows by itself what it has seen.
    if (m_written && std::ranges::any_of(row.history, &Change::keepsAlive))
        std::ranges::copy(deletionsAround(m_database, *row.table, row.id), std::back_inserter(part.presupposed));
    if (m_written && std::ranges::any_of(row.history, &Change::deletes))
        std::ranges::copy(editsWithin(m_database, *row.table, row.id), std::back_inserter(part.presupposed));
    part.rows.push_back(std::move(row));
}

std::vector<ImportKey> ChangeReader::readImportKeys()
{
    std::vector<ImportKey> keys;
    const auto keep = [&](const Row &row) {
        if (!m_pendingImports.contains(row.integer(2)))
            keys.push_back({row.integer(0), row.integer(1), row.integer(2)});
    };
    if (m_written)
        m_database.each("SELECT key, row, batch FROM import_key WHERE key IN (SELECT value FROM json_each(?))",
                        {idList((*m_written)[Journal::importKeys])}, keep);
    else
        m_database.each("SELECT key, row, batch FROM import_key", {}, keep);
    return keys;
}

ChangeSet changesSince(Store &store, const Cursor &since)
{
    ChangeSet changes;
    store.snapshot([&] { changes = ChangeReader(store.database(), since).read(std::numeric_limits<size_t>::max()); });
    return changes;
}

FileSource filesIn(Database &database)
{
    return [&database](const QString &hash) {
        const QVariant bytes = database.value("SELECT bytes FROM blob WHERE hash = ?", {hash});
        return bytes.isValid() ? std::optional(bytes.toByteArray()) : std::nullopt;
    };
}

QString settingIn(Database &database, QStringView key)
{
    return database.value("SELECT value FROM setting WHERE id = ?", {Setting::idOf(key).value}).toString();
}

} // namespace rubricator
