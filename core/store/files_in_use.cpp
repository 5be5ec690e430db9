#include "core/store/files_in_use.h"

#include <QJsonArray>

namespace rubricator {

namespace {

/// A column holds one hash, or a JSON list of attachments or of elements.
void addHashes(QSet<QString> &hashes, const Table &table, const QString &field, const QVariant &value)
{
    if (table.jsonColumns.contains(field)) {
        for (const QJsonValue item : parseJson(value.toByteArray()).toArray())
            hashes.insert(item[u"hash"].toString(item[u"image"].toString()));
    } else {
        hashes.insert(value.toString());
    }
    hashes.remove({});
}

} // namespace

QSet<QString> filesOf(const RowState &row)
{
    QSet<QString> hashes;
    for (const qsizetype column : row.table->files)
        addHashes(hashes, *row.table, row.table->columns[column], row.values[column]);
    return hashes;
}

QSet<QString> filesInHistory(const RowState &row)
{
    QSet<QString> hashes;
    for (const qsizetype column : row.table->files) {
        for (const Change &change : row.history) {
            if (change.field != row.table->columns[column])
                continue;
            addHashes(hashes, *row.table, change.field, change.old);
            addHashes(hashes, *row.table, change.field, change.value);
        }
    }
    return hashes;
}

QString fileUsesSql(const QString &schema)
{
    const QString ofList = "SELECT t.batch, coalesce(value ->> 'hash', value ->> 'image') AS hash "
                           "FROM %1.%2 t, json_each(t.%3)";
    const QString ofOne = "SELECT batch, %3 AS hash FROM %1.%2";
    QStringList uses;
    for (const Table *table : allTables()) {
        for (const qsizetype column : table->files) {
            const QString &field = table->columns[column];
            uses.append((table->jsonColumns.contains(field) ? ofList : ofOne).arg(schema, table->name, field));
        }
    }
    return "SELECT batch, hash FROM (" + uses.join(" UNION ") + ") WHERE hash <> ''";
}

void deleteUnusedFiles(Database &database)
{
    const QStringList candidates = database.strings("SELECT hash FROM blob WHERE batch NOT IN pending_batch "
                                                    "EXCEPT SELECT hash FROM (" +
                                                    fileUsesSql("main") + u')');
    if (candidates.isEmpty())
        return;
    QSet<QString> inHistory;
    for (const Table *table : allTables()) {
        for (const qsizetype column : table->files) {
            const QString &field = table->columns[column];
            database.each("SELECT old, new FROM change WHERE field = ? AND entity = ?", {field, table->name},
                          [&](const Row &row) {
                              addHashes(inHistory, *table, field, row.value(0));
                              addHashes(inHistory, *table, field, row.value(1));
                          });
        }
    }
    for (const QString &hash : candidates) {
        if (!inHistory.contains(hash))
            database.run("DELETE FROM blob WHERE hash = ?", {hash});
    }
}

} // namespace rubricator
