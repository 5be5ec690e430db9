#pragma once

#include "core/model/error.h"
#include "core/model/id.h"
#include "core/model/policy.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <optional>
#include <vector>

// A value type lists its fields once, in `static void fields(auto &self, auto &&visit)`, and an enum its keys in
// `keysOf(Enum)`. Columns, the change log, revisions and the clipboard all follow from those lists, so the names in
// them are part of the file format.

namespace rubricator {

template <class Enum> QString keyOf(Enum value)
{
    return QLatin1String(keysOf(Enum{}).at(size_t(value)));
}

template <class Enum> std::optional<Enum> fromKey(QAnyStringView key)
{
    constexpr auto keys = keysOf(Enum{});
    for (size_t i = 0; i < keys.size(); ++i) {
        if (QAnyStringView::compare(key, QLatin1String(keys[i]), Qt::CaseInsensitive) == 0)
            return Enum(i);
    }
    return {};
}

/// For what we stored ourselves. Taking an unknown key for the first would turn damage into data.
template <class Enum> Enum fromStoredKey(QAnyStringView key)
{
    if (const std::optional<Enum> found = fromKey<Enum>(key))
        return *found;
    throw Error(Tr::tr("“%1” is not a value that this version of Rubricator knows.").arg(excerpt(key.toString(), 40)),
                Error::Damaged);
}

/// For fields(): a member that was added to stored JSON. It is left out while empty, so older values keep their bytes.
template <class Field> void visitUnlessEmpty(auto &&visit, const char *name, Field &field)
{
    if (!std::is_const_v<Field> || std::size(field) > 0)
        visit(name, field);
}

template <class Enum> std::vector<Enum> allOf()
{
    std::vector<Enum> values(keysOf(Enum{}).size());
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = Enum(i);
    return values;
}

template <class T> constexpr bool isId = false;
template <class T> constexpr bool isId<Id<T>> = true;
template <class T> constexpr bool isOptional = false;
template <class T> constexpr bool isOptional<std::optional<T>> = true;
template <class T> constexpr bool isList = std::is_same_v<T, QStringList>;
template <class T> constexpr bool isList<std::vector<T>> = true;

template <class T> constexpr bool isMap = false;
template <class T> constexpr bool isMap<QMap<QString, T>> = true;

template <class T> QJsonValue toJson(const T &value)
{
    if constexpr (isId<T>) {
        return value.toString();
    } else if constexpr (std::is_enum_v<T>) {
        return keyOf(value);
    } else if constexpr (isOptional<T>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (isMap<T>) {
        QJsonObject object;
        for (auto entry = value.begin(); entry != value.end(); ++entry)
            object.insert(entry.key(), toJson(*entry));
        return object;
    } else if constexpr (std::is_same_v<T, QString>) {
        return wellFormed(value);
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        QJsonObject object;
        T::fields(value,
                  [&](const char *name, const auto &field) { object.insert(QLatin1String(name), toJson(field)); });
        return object;
    }
}

/// Absent fields keep their defaults.
template <class T> T fromJson(const QJsonValue &json)
{
    if constexpr (isId<T>) {
        return T{json.toString().toLongLong(nullptr, 16)};
    } else if constexpr (std::is_enum_v<T>) {
        return fromStoredKey<T>(json.toString());
    } else if constexpr (isOptional<T>) {
        return json.isNull() ? T() : T(fromJson<typename T::value_type>(json));
    } else if constexpr (isList<T>) {
        T list;
        for (const QJsonValue item : json.toArray())
            list.push_back(fromJson<typename T::value_type>(item));
        return list;
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        return json.toObject();
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return json.toVariant().value<T>();
    } else {
        T value;
        const QJsonObject object = json.toObject();
        T::fields(value, [&]<class Field>(const char *name, Field &field) {
            if (const QJsonValue found = object.value(QLatin1String(name)); !found.isUndefined())
                field = fromJson<Field>(found);
        });
        return value;
    }
}

/// `json` must be an object or an array.
QByteArray jsonBytes(const QJsonValue &json, QJsonDocument::JsonFormat format = QJsonDocument::Compact);

/// Null when the bytes are no JSON object or array.
QJsonValue parseJson(const QByteArray &bytes);

/// `base` with the members of `over`, which win.
QJsonObject merged(QJsonObject base, const QJsonObject &over);

} // namespace rubricator
