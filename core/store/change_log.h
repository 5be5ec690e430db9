#pragma once

#include "core/store/table.h"

namespace rubricator {

/// One entry of the change log. A change that follows several has an entry for each, under one id.
struct Change {
    qint64 id = 0;
    qint64 edit = 0;
    qint64 follows = 0;
    qint64 depth = 0; ///< More than that of every change that its author's file held for the field.
    QString field;
    QVariant old;
    QVariant value;
    QString erasures; ///< The ids of those that covered the row when it was made.

    bool operator==(const Change &) const = default;
    bool deletes() const { return field == u"deleted" && value.toBool(); }
    /// Every edit to a row says again that it is alive, so that it conflicts with a deletion made elsewhere.
    bool keepsAlive() const { return field == u"deleted" && !value.toBool(); }
};

/// What the change log says of an edit.
struct LoggedEdit {
    qint64 id = 0;
    QVariant author;
    qint64 created = 0;
    QVariant undoes;
    QString label;
};

/// All that a copy holds about one row.
struct RowState {
    const Table *table = nullptr;
    qint64 id = 0;
    QVariantList values;
    std::vector<Change> history;
    QStringList withheld; ///< In an assignment, the fields that hold a placeholder for the lead's value.

    bool operator==(const RowState &) const = default;
    qint64 import() const { return values[Table::batchColumn].toLongLong(); }
    bool isDeleted() const { return values[Table::deletedColumn].toBool(); }
    /// A copy of the lead's row, as an assignment holds it.
    bool isAssigned() const { return import() < 0; }
    qint64 version() const { return values.last().toLongLong(); }
};

/// The changes to a field that no other follows. Edits made in turn leave one, and edits made apart one each.
/// The one whose value the row holds comes first. That follows from the changes alone, never from a clock or from
/// the order of merges; and a row that one person deleted while another kept it stays.
std::vector<Change> headsOf(const std::vector<Change> &history, const QString &field);
/// The same without reading the earlier values.
std::vector<Change> headsOf(Database &database, qint64 row, const QString &field);

/// Deleted and hidden rows too.
std::optional<QVariantList> readRow(Database &database, const Table &table, qint64 id);
std::optional<RowState> readRowState(Database &database, const Table &table, qint64 id);
/// Field by field, the oldest first.
std::vector<Change> readHistory(Database &database, qint64 row);
std::optional<LoggedEdit> readEdit(Database &database, qint64 id);

void addChange(Database &database, const Table &table, qint64 row, const Change &change);
/// Leaves an edit that is there alone, unless that lacks its label, as it does in an assignment.
void addEdit(Database &database, const LoggedEdit &edit);

} // namespace rubricator
