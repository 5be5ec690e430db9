#include "core/store/batches.h"

#include "core/store/database.h"
#include "core/store/table.h"

#include <QScopeGuard>

#include <ranges>

namespace rubricator {

Batch beginBatch(Store &store, const QString &name)
{
    Batch batch{.id = newId<Batch>(), .name = name, .created = timestamp(), .pending = true};
    store.joinBatch(batch.id);
    store.bulk([&] { store.put(batch); });
    return batch;
}

void publishBatch(Store &store, const Batch &batch)
{
    // Unlogged, it becomes a finished batch that is deleted; the logged part brings that to life.
    store.database().run("UPDATE batch SET pending = 0, deleted = 1, rows = ? WHERE id = ?",
                         {batch.rows, batch.id.value});
    Batch published = batch;
    published.pending = false;
    store.put(published);
    store.journal().add(Journal::publishedImports, batch.id.value);
}

void unpublishBatch(Store &store, Id<Batch> batch)
{
    const QString published = "SELECT edit FROM change WHERE row = ? AND field = 'deleted' ORDER BY sequence LIMIT 1";
    store.revert({store.database().value(published, {batch.value}).toLongLong()});
}

bool hasPendingBatches(Store &store)
{
    return store.database().value("SELECT EXISTS (SELECT 1 FROM batch WHERE pending)").toBool();
}

void sweepPendingBatches(Store &store)
{
    if (!hasPendingBatches(store))
        return;
    Database &database = store.database();
    // Nothing visible refers to a hidden row, and checking that for each one would scan whole tables.
    database.run("PRAGMA foreign_keys = OFF");
    const auto restore = qScopeGuard([&] { std::ignore = attempt([&] { database.run("PRAGMA foreign_keys = ON"); }); });

    const QString pending = " WHERE batch IN (SELECT id FROM batch WHERE pending)";
    const auto sweep = [&](const QString &table) {
        std::vector<Id<Batch>> rows = selectIds<Batch>(database, "SELECT rowid FROM " + table + pending);
        while (!rows.empty()) {
            store.bulk([&] {
                for (int i = 0; i < 5000 && !rows.empty() && (i == 0 || !store.editWaiting()); ++i, rows.pop_back()) {
                    database.run("DELETE FROM " + table + pending + " AND rowid = ?", {rows.back().value});
                    if (database.wroteRows()) // an import can write a row anew that had a history
                        database.run("DELETE FROM change WHERE row = ? AND entity = ?", {rows.back().value, table});
                }
            });
        }
    };
    store.bulk([&] {
        database.run("DELETE FROM import_key" + pending);
        database.run("DELETE FROM journal" + pending + " AND batch <> 0");
    });
    sweep("blob");
    for (const Table *table : allTables() | std::views::reverse)
        sweep(table->name);
}

std::vector<Batch> publishedBatches(Store &store)
{
    return store.select<Batch>("WHERE NOT pending AND id > 0 ORDER BY created DESC");
}

void rememberImport(Store &store, Digest key, qint64 row)
{
    store.database().run("INSERT OR IGNORE INTO import_key VALUES (?, ?, ?)", {key, row, store.batch().value});
    store.journal().add(Journal::importKeys, key);
}

std::vector<qint64> rowsImportedAs(Store &store, Digest key)
{
    std::vector<qint64> rows;
    store.database().each("SELECT row FROM import_key WHERE key = ?", {key},
                          [&](const Row &row) { rows.push_back(column<qint64>(row, 0)); });
    return rows;
}

} // namespace rubricator
