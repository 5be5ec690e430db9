#include "core/store/team/credit.h"

#include "core/store/table.h"

#include <QSet>

namespace rubricator {

namespace {

/// The live rows with this id in that column, by their own ids.
std::map<qint64, QVariantList> rowsNaming(Store &store, const Table &table, qsizetype column, qint64 named)
{
    std::map<qint64, QVariantList> rows;
    const QString sql = table.selectLive + "WHERE " + table.columns[column] + " = ?";
    for (const Id<Table> id : selectIds<Table>(store.database(), sql, {named}))
        rows[id.value] = store.readRow(table, id.value).value();
    return rows;
}

void putRow(Store &store, const Table &table, qint64 id, const QVariantList &row)
{
    store.write(table, id, table.derive(id, row.sliced(Table::firstField)));
}

QStringList questionOf(const Table &table, const QVariantList &row)
{
    QStringList question;
    for (const qsizetype column : table.question)
        question.append(row[column].toString());
    return question;
}

void moveChildren(Store &store, const Table &parent, qint64 from, qint64 into)
{
    for (const Table *table : allTables()) {
        if (table->parentTable() != &parent)
            continue;
        for (auto &[id, row] : rowsNaming(store, *table, table->parent, from)) {
            row[table->parent] = into;
            putRow(store, *table, id, row);
        }
    }
}

/// For a row whose id derives from its rater. Returns false if it has to stay.
bool moveUnderNewId(Store &store, const Table &table, qint64 id, const QVariantList &row)
{
    const qint64 newId = table.deriveId(row.sliced(Table::firstField));
    const bool isTaken = !selectIds<Table>(store.database(), table.selectLive + "WHERE id = ?", {newId}).empty();
    if (isTaken && !table.question.isEmpty())
        return false;
    putRow(store, table, newId, row);
    moveChildren(store, table, id, newId);
    store.markDeleted(table, id);
    return true;
}

int moveRows(Store &store, const Table &table, Id<Rater> from, Id<Rater> into)
{
    std::map<qint64, QVariantList> rows = rowsNaming(store, table, table.credit, from.value);
    QSet<QStringList> answered;
    if (!rows.empty() && !table.question.isEmpty() && !table.deriveId) {
        for (const auto &[id, row] : rowsNaming(store, table, table.credit, into.value))
            answered.insert(questionOf(table, row));
    }
    int left = 0;
    for (auto &[id, row] : rows) {
        row[table.credit] = into.value;
        if (table.deriveId)
            left += int(!moveUnderNewId(store, table, id, row));
        else if (answered.contains(questionOf(table, row)))
            ++left;
        else // it keeps its id, so later edits in an assignment still reach it
            putRow(store, table, id, row);
    }
    return left;
}

} // namespace

int moveCredit(Store &store, Id<Rater> from, Id<Rater> into)
{
    int left = 0;
    for (const Table *table : allTables()) {
        if (table->credit >= 0)
            left += moveRows(store, *table, from, into);
    }
    return left;
}

void followCombinedRaters(Store &store)
{
    for (const Rater &rater : store.select<Rater>("WHERE combined_into")) {
        if (const std::optional<Rater> into = store.find(rater.combinedInto); into && !into->combinedInto)
            moveCredit(store, rater.id, into->id);
    }
}

} // namespace rubricator
