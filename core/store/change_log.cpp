#include "core/store/change_log.h"

namespace rubricator {

namespace {

std::vector<Change> inOrderOfPrecedence(std::vector<Change> heads)
{
    std::ranges::sort(heads, {}, [](const Change &head) { return std::tuple(head.deletes(), -head.depth, -head.id); });
    const auto repeats = std::ranges::unique(heads, {}, &Change::id);
    heads.erase(repeats.begin(), repeats.end());
    return heads;
}

std::vector<Change> selectChanges(Database &database, const QString &sql, const QVariantList &arguments)
{
    std::vector<Change> changes;
    database.each(sql, arguments, [&](const Row &row) {
        changes.push_back({row.integer(0), row.integer(1), row.integer(2), row.integer(3), row.text(4), row.value(5),
                           row.value(6), row.text(7)});
    });
    return changes;
}

} // namespace

std::vector<Change> headsOf(const std::vector<Change> &history, const QString &field)
{
    std::vector<qint64> followed;
    for (const Change &change : history) {
        if (change.follows != 0 && change.field == field)
            followed.push_back(change.follows);
    }
    std::ranges::sort(followed);
    std::vector<Change> heads;
    std::ranges::copy_if(history, std::back_inserter(heads), [&](const Change &change) {
        return change.field == field && !std::ranges::binary_search(followed, change.id);
    });
    return inOrderOfPrecedence(std::move(heads));
}

std::vector<Change> headsOf(Database &database, qint64 row, const QString &field)
{
    static const QString sql = sqlFile("heads");
    return inOrderOfPrecedence(selectChanges(database, sql, {row, field}));
}

std::optional<QVariantList> readRow(Database &database, const Table &table, qint64 id)
{
    std::optional<QVariantList> found;
    database.each(table.selectRow, {id}, [&](const Row &row) {
        found.emplace().reserve(table.columns.size() + 1);
        for (int i = 0; i < table.columns.size(); ++i)
            found->append(row.value(i));
    });
    return found;
}

std::optional<RowState> readRowState(Database &database, const Table &table, qint64 id)
{
    std::optional<QVariantList> values = readRow(database, table, id);
    if (!values)
        return {};
    RowState state{&table, id, std::move(*values), readHistory(database, id)};
    if (state.isAssigned())
        state.withheld = database.strings(QStringLiteral("SELECT field FROM withheld WHERE row = ?"), {id});
    return state;
}

std::vector<Change> readHistory(Database &database, qint64 row)
{
    static const QString sql =
        "SELECT id, edit, follows, depth, field, old, new, erasures FROM change WHERE row = ? ORDER BY field, sequence";
    return selectChanges(database, sql, {row});
}

std::optional<LoggedEdit> readEdit(Database &database, qint64 id)
{
    static const QString sql = "SELECT author, created, undoes, label FROM edit WHERE id = ?";
    std::optional<LoggedEdit> edit;
    database.each(sql, {id},
                  [&](const Row &row) { edit = {id, row.value(0), row.integer(1), row.value(2), row.text(3)}; });
    return edit;
}

void addChange(Database &database, const Table &table, qint64 row, const Change &change)
{
    static const QString sql = "INSERT INTO change (id, edit, follows, depth, entity, row, field, old, new, erasures) "
                               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))";
    database.run(sql, {change.id, change.edit, change.follows, change.depth, table.name, row, change.field, change.old,
                       change.value, change.erasures});
}

void addEdit(Database &database, const LoggedEdit &edit)
{
    static const QString sql = "INSERT INTO edit VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                               "SET label = excluded.label WHERE label = '' AND excluded.label <> ''";
    database.run(sql, {edit.id, edit.author, edit.created, edit.undoes, edit.label});
}

} // namespace rubricator
