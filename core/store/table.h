#pragma once

#include "core/model/codec.h"
#include "core/store/database.h"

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

/// Values that were read earlier, or come from the log, with the same questions as a Row.
struct KeptRow {
    const QVariantList &values;

    bool isNull(int index) const { return values[index].isNull(); }
    qint64 integer(int index) const { return values[index].toLongLong(); }
    double real(int index) const { return values[index].toDouble(); }
    QString text(int index) const { return values[index].toString(); }
    QByteArray bytes(int index) const { return values[index].toByteArray(); }
};

template <class T> T column(const auto &row, int index)
{
    if constexpr (isId<T>) {
        return T{row.integer(index)};
    } else if constexpr (isOptional<T>) {
        return row.isNull(index) ? T() : T(column<typename T::value_type>(row, index));
    } else if constexpr (std::is_enum_v<T>) {
        const auto key = row.bytes(index);
        return fromKey<T>(QLatin1String(key)).value_or(T{});
    } else if constexpr (std::is_integral_v<T>) {
        return T(row.integer(index));
    } else if constexpr (std::is_same_v<T, double>) {
        return row.real(index);
    } else if constexpr (std::is_same_v<T, QString>) {
        return row.text(index);
    } else {
        const auto json = row.bytes(index);
        return json.size() <= 2 ? T() : fromJson<T>(parseJson(QByteArray::fromRawData(json.data(), json.size())));
    }
}

template <class T>
std::vector<Id<T>> selectIds(Database &database, const QString &sql, const QVariantList &arguments = {})
{
    std::vector<Id<T>> ids;
    database.each(sql, arguments, [&](const Row &row) { ids.push_back(column<Id<T>>(row, 0)); });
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
