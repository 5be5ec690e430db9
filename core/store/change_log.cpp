// The part of Store that writes and replays the change log.

#include "core/store/database.h"
#include "core/store/store.h"
#include "core/store/table.h"

#include <map>

namespace rubricator {

void Store::writeLogged(const Table &table, qint64 id, const std::optional<QVariantList> &before,
                        const QVariantList &after)
{
    if (before == after)
        return;
    if (m_changes->isEmpty()) {
        m_database->run("INSERT INTO edit VALUES (?, ?, ?, ?, ?)",
                        {m_edit->id.value, toSql(m_edit->author), timestamp(), toSql(m_edit->undoes), m_edit->label});
    }
    for (int i = 0; i < table.loggedColumns; ++i) {
        if (before ? before->at(i) == after[i] : i == Table::batchColumn)
            continue;
        // A new row was a tombstone before, and its fields have no earlier value to go back to.
        const QVariant old = before ? before->at(i) : i == Table::deletedColumn ? QVariant(qint64(1)) : after[i];
        const QVariant follows =
            before
                ? m_database->value("SELECT id FROM change WHERE row = ? AND field = ? ORDER BY sequence DESC LIMIT 1",
                                    {id, table.columns[i]})
                : QVariant();
        m_database->run(
            "INSERT INTO change (id, edit, follows, entity, row, field, old, new) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {reserveIds(1), m_edit->id.value, follows, table.name, id, table.columns[i], old, after[i]});
    }
    writeRow(table, id, after);
}

int Store::revert(Id<Edit> edit)
{
    struct FieldChange {
        QString field;
        QVariant old;
        QVariant now;
    };
    std::map<std::pair<QString, qint64>, std::vector<FieldChange>> rows;
    m_database->each(
        "SELECT entity, row, field, old, new FROM change WHERE edit = ? AND old IS NOT new ORDER BY sequence DESC",
        {edit.value}, [&](const QSqlQuery &row) {
            const auto value = [&](int i) { return row.isNull(i) ? QVariant() : row.value(i); };
            rows[{column<QString>(row, 0), column<qint64>(row, 1)}].push_back(
                {column<QString>(row, 2), value(3), value(4)});
        });

    int left = 0;
    for (const auto &[key, changes] : rows) {
        const Table &table = tableNamed(key.first);
        const std::optional<QVariantList> before = readRow(table, key.second);
        if (!before)
            continue;
        QVariantList after = *before;
        for (const FieldChange &change : changes) {
            QVariant &value = after[table.columns.indexOf(change.field)];
            if (value == change.now)
                value = change.old;
            else
                ++left;
        }
        writeLogged(table, key.second, before,
                    after.first(Table::firstField) + table.derive(key.second, after.sliced(Table::firstField)));
    }
    return left;
}

} // namespace rubricator
