#include "core/sync/row_merge.h"

#include <map>

namespace rubricator {

namespace {

QStringList loggedFields(const RowState &row)
{
    QStringList fields;
    for (const Change &change : row.history) {
        if (!fields.contains(change.field))
            fields.append(change.field);
    }
    return fields;
}

void uniteHistories(std::vector<Change> &ours, const std::vector<Change> &theirs)
{
    std::map<std::pair<qint64, qint64>, size_t> places;
    for (size_t i = 0; i < ours.size(); ++i)
        places[{ours[i].id, ours[i].follows}] = i;
    for (const Change &change : theirs) {
        const auto [place, isNew] = places.try_emplace({change.id, change.follows}, ours.size());
        if (isNew) {
            ours.push_back(change);
            continue;
        }
        // Erasures of phrases that overlap leave different texts, by which of them a copy met first.
        Change &known = ours[place->second];
        if (known.value != change.value && known.old == known.value && change.old == change.value &&
            change.value.isValid() && change.value.toString() < known.value.toString())
            known.old = known.value = change.value;
    }
}

/// Rows of format 1 all have one version. There the values decide, so that every copy keeps the same.
bool isLater(const RowState &theirs, const RowState &ours, const QStringList &logged)
{
    if (theirs.version() != ours.version())
        return theirs.version() > ours.version();
    for (qsizetype i = 0; i < ours.table->loggedColumns; ++i) {
        if (theirs.values[i] != ours.values[i] && !logged.contains(ours.table->columns[i]))
            return theirs.values[i].toString() > ours.values[i].toString();
    }
    return false;
}

/// A placeholder never replaces a real value, and a field stays withheld only while every copy has withheld it.
void takeValues(RowState &row, const RowState &theirs)
{
    for (qsizetype i = 0; i < row.values.size(); ++i) {
        const QString &field = row.table->columns[i];
        const bool onlyOursIsReal =
            i != Table::deletedColumn && theirs.withheld.contains(field) && !row.withheld.contains(field);
        if (!onlyOursIsReal && (i != Table::batchColumn || !theirs.isAssigned()))
            row.values[i] = theirs.values[i];
    }
    row.withheld.removeIf([&](const QString &field) { return !theirs.withheld.contains(field); });
}

} // namespace

RowState mergedRow(const RowState &ours, const RowState &theirs, bool isUpdate)
{
    RowState row = ours;
    uniteHistories(row.history, theirs.history);
    const QStringList logged = loggedFields(row);

    const bool takesTheirs =
        ours.isAssigned() ? !theirs.isAssigned() || isUpdate : !theirs.isAssigned() && isLater(theirs, ours, logged);
    if (takesTheirs)
        takeValues(row, theirs);
    if (row == ours)
        return row;

    for (const QString &field : logged) {
        if (const std::vector<Change> heads = headsOf(row.history, field); !heads.empty())
            row.values[row.table->columns.indexOf(field)] = heads.front().value;
    }
    row.values = row.table->withDerived(row.id, row.values);
    return row;
}

bool isWellFormed(const RowState &row)
{
    const Table &table = *row.table;
    if (row.id <= 0 || !table.policy.shared || row.values.size() != table.columns.size())
        return false;
    return std::ranges::all_of(loggedFields(row), [&](const QString &field) {
        const qsizetype column = table.columns.indexOf(field);
        return column >= 0 && column < table.loggedColumns && !headsOf(row.history, field).empty();
    });
}

QStringList conflictingFields(const RowState &row)
{
    QStringList fields = loggedFields(row);
    fields.removeIf([&](const QString &field) {
        const std::vector<Change> heads = headsOf(row.history, field);
        return std::ranges::all_of(heads, [&](const Change &head) { return head.value == heads.front().value; });
    });
    return fields;
}

} // namespace rubricator
