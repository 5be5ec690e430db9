#include "core/store/change_log.h"

#include "core/store/table.h"
#include "core/store/team/lending.h"

#include <map>

// The part of Store that writes and replays the change log.

namespace rubricator {

namespace {

std::vector<qint64> idsOf(const std::vector<Head> &heads, bool onlyShown)
{
    std::vector<qint64> ids;
    for (const Head &head : heads) {
        if (!onlyShown || head.value == heads.front().value)
            ids.push_back(head.id);
    }
    return ids;
}

qint64 depthAfter(const std::vector<Head> &heads)
{
    return heads.empty() ? 1 : std::ranges::max(heads, {}, &Head::depth).depth + 1;
}

} // namespace

std::vector<Head> headsOf(Database &database, qint64 row, const QString &field)
{
    std::vector<Head> heads;
    database.each("SELECT DISTINCT id, edit, depth, new FROM change WHERE row = ? AND field = ? AND id NOT IN "
                  "(SELECT follows FROM change WHERE row = ? AND field = ? AND follows) "
                  "ORDER BY depth DESC, id DESC",
                  {row, field, row, field}, [&](const Row &found) {
                      heads.push_back({column<qint64>(found, 0), column<qint64>(found, 1), column<qint64>(found, 2),
                                       found.value(3)});
                  });
    if (field == u"deleted")
        std::ranges::stable_sort(heads, {}, [](const Head &head) { return head.value.toBool(); });
    return heads;
}

QStringList fieldsBoundTo(const QString &entity, const QString &field)
{
    static const QHash<QString, QStringList> bound{
        {"approval", {"stage", "rater", "content"}},
        {"verdict", {"answer", "level"}},
        {"adjudication", {"answer", "level", "rater", "task_digest", "response_digest", "criterion_digest"}},
        {"ruling", {"answer", "rater"}},
        {"box", {"x", "y", "width", "height"}}};
    const QStringList fields = bound.value(entity);
    return fields.contains(field) ? fields : QStringList{field};
}

void Store::noteEdit()
{
    if (!std::exchange(m_editNoted, true))
        m_database->run("INSERT INTO edit VALUES (?, ?, ?, ?, ?)",
                        {m_edit->id.value, toSql(m_edit->author), timestamp(), toSql(m_edit->undoes), m_edit->label});
}

void Store::logChange(const Table &table, qint64 row, const FieldChange &change, std::vector<qint64> follows,
                      qint64 depth)
{
    noteEdit();
    const qint64 id = reserveIds(1);
    follows.resize(std::max<size_t>(follows.size(), 1));
    for (const qint64 earlier : follows)
        m_database->run(
            "INSERT INTO change (id, edit, follows, depth, entity, row, field, old, new) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {id, m_edit->id.value, earlier, depth, table.name, row, change.field, change.old, change.now});
}

void Store::writeLogged(const Table &table, qint64 id, const std::optional<QVariantList> &before,
                        const QVariantList &after)
{
    if (before == after)
        return;
    const auto differs = [&](const QString &field) {
        const qsizetype index = table.columns.indexOf(field);
        return before->at(index) != after[index];
    };
    for (int i = 0; i < table.loggedColumns; ++i) {
        // Each edit says again that its row is alive, so that it conflicts with a deletion made elsewhere.
        const bool keepsAlive = i == Table::deletedColumn && !after[i].toBool();
        if (before ? !keepsAlive && std::ranges::none_of(fieldsBoundTo(table.name, table.columns[i]), differs)
                   : i == Table::batchColumn)
            continue;
        if (before && before->at(Table::batchColumn).toLongLong() < 0 && before->at(i) != after[i])
            guardLentRow(*this, table, id, table.columns[i], m_edit->author);
        // A new row was a tombstone before, and its fields have no earlier value to go back to.
        const QVariant old = before ? before->at(i) : i == Table::deletedColumn ? QVariant(qint64(1)) : after[i];
        // The author saw one side of a conflict, so the other side stays open.
        const std::vector<Head> heads = before ? headsOf(*m_database, id, table.columns[i]) : std::vector<Head>();
        logChange(table, id, {table.columns[i], old, after[i]}, idsOf(heads, true), depthAfter(heads));
    }
    writeRow(table, id, after);
}

void Store::settle(const Table &table, qint64 id, const QString &field, const QVariant &value)
{
    QVariantList row = readRow(table, id).value();
    const std::vector<Head> heads = headsOf(*m_database, id, field);
    logChange(table, id, {field, std::exchange(row[table.columns.indexOf(field)], value), value}, idsOf(heads, false),
              depthAfter(heads));
    writeRow(table, id, table.withDerived(id, row));
}

/// Where the edit settled a conflict, the versions that were not shown become heads again.
void Store::reopenConflicts(Id<Edit> edit)
{
    std::vector<std::function<void()>> writes;
    m_database->each(
        "SELECT c.entity, c.row, c.field, c.id, p.new FROM change c JOIN change p ON p.row = c.row AND p.field = c.field AND p.id = c.follows "
        "WHERE c.edit = ? AND p.new IS NOT c.old AND c.row IN (SELECT row FROM conflict) GROUP BY c.id, p.new",
        {edit.value}, [&](const Row &found) {
            writes.emplace_back([this, table = &tableNamed(column<QString>(found, 0)), row = column<qint64>(found, 1),
                                 field = column<QString>(found, 2), settling = column<qint64>(found, 3),
                                 value = found.value(4)] {
                const std::vector<Head> heads = headsOf(*m_database, row, field);
                const QVariant shown = readRow(*table, row)->at(table->columns.indexOf(field));
                if (std::ranges::count(heads, settling, &Head::id) > 0)
                    logChange(*table, row, {field, shown, shown}, {settling}, depthAfter(heads));
                logChange(*table, row, {field, value, value}, {settling}, 0);
                m_changes->add(table->name, row);
            });
        });
    for (const auto &write : writes)
        write();
}

int Store::revert(Id<Edit> edit)
{
    std::map<std::pair<QString, qint64>, std::vector<FieldChange>> rows;
    m_database->each(
        "SELECT entity, row, field, old, new FROM change WHERE edit = ? AND old IS NOT new GROUP BY id ORDER BY id DESC",
        {edit.value}, [&](const Row &row) {
            rows[{column<QString>(row, 0), column<qint64>(row, 1)}].push_back(
                {column<QString>(row, 2), row.value(3), row.value(4)});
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
        writeLogged(table, key.second, before, table.withDerived(key.second, after));
    }
    reopenConflicts(edit);
    return left;
}

} // namespace rubricator
