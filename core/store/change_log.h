#pragma once

#include <QVariant>

namespace rubricator {

class Database;

/// A change to a field that no other change follows. Edits made in turn leave one, and edits made apart one each.
struct Head {
    qint64 id = 0;
    qint64 edit = 0;
    qint64 depth = 0; ///< More than that of every change that its author's file held for the field.
    QVariant value;
};

/// The one whose value the row holds comes first. That follows from the changes alone, never from a clock or from
/// the order of merges; and a row that one person deleted while another kept it stays.
std::vector<Head> headsOf(Database &database, qint64 row, const QString &field);

/// The fields that mean something only together with this one, itself included. They are logged and settled as one.
QStringList fieldsBoundTo(const QString &entity, const QString &field);

} // namespace rubricator
