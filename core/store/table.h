#pragma once

#include "core/model/codec.h"
#include "core/store/database.h"

#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace rubricator {

/// How one entity is stored. A row is [batch, deleted, fields…, derived columns…].
struct Table {
    static constexpr int batchColumn = 0;
    static constexpr int deletedColumn = 1;
    static constexpr int firstField = 2;

    QString name;
    QStringList columns;
    qsizetype loggedColumns = 0; ///< The derived columns after these are worked out again and never logged.
    QString selectLive;          ///< Of id and fields, ready for a WHERE clause.
    QString selectRow;
    QString upsert;
    /// Turns the fields of a row into fields and derived columns.
    std::function<QVariantList(qint64 id, const QVariantList &fields)> derive;
    QStringList jsonColumns;

    /// The row with its derived columns worked out again.
    QVariantList withDerived(qint64 id, const QVariantList &row) const
    {
        return row.first(firstField) + derive(id, row.sliced(firstField));
    }
};

/// In an order that puts every table after those it refers to.
const std::vector<const Table *> &allTables();
const Table &tableNamed(const QString &name);

template <class T> QVariant toSql(const T &value)
{
    if constexpr (isId<T>)
        return value ? QVariant(value.value) : QVariant();
    else if constexpr (isOptional<T>)
        return value ? toSql(*value) : QVariant();
    else if constexpr (std::is_enum_v<T>)
        return keyOf(value);
    else if constexpr (std::is_integral_v<T>)
        return qint64(value);
    else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, QString>)
        return value;
    else
        return QString::fromUtf8(jsonBytes(toJson(value)));
}

template <class T> T fromSql(const QVariant &value)
{
    if constexpr (isId<T>) {
        return T{value.toLongLong()};
    } else if constexpr (isOptional<T>) {
        return value.isNull() ? T() : T(fromSql<typename T::value_type>(value));
    } else if constexpr (std::is_enum_v<T>) {
        return fromKey<T>(value.toString()).value_or(T{});
    } else if constexpr (std::is_integral_v<T>) {
        return T(value.toLongLong());
    } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, QString>) {
        return value.value<T>();
    } else {
        const QString json = value.toString();
        return json.size() <= 2 ? T() : fromJson<T>(parseJson(json.toUtf8()));
    }
}

template <class T> T column(const QSqlQuery &row, int index)
{
    return fromSql<T>(row.value(index));
}

/// Any NULL as an invalid value, so that two compare equal.
inline QVariant cell(const QSqlQuery &row, int index)
{
    return row.isNull(index) ? QVariant() : row.value(index);
}

template <class T>
std::vector<Id<T>> selectIds(Database &database, const QString &sql, const QVariantList &arguments = {})
{
    std::vector<Id<T>> ids;
    database.each(sql, arguments, [&](const QSqlQuery &row) { ids.push_back(column<Id<T>>(row, 0)); });
    return ids;
}

/// An argument for `IN (SELECT value FROM json_each(?))`.
template <class T> QString idList(const std::vector<Id<T>> &ids)
{
    QStringList numbers;
    for (const Id<T> id : ids)
        numbers.append(QString::number(id.value));
    return u'[' + numbers.join(u',') + u']';
}

} // namespace rubricator
