#pragma once

#include <QByteArrayView>
#include <QHashFunctions>
#include <QString>
#include <QStringList>

#include <compare>

namespace rubricator {

/// A positive 63-bit number that is unique across all copies of all projects. Zero means none.
template <class Entity> struct Id {
    qint64 value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id &) const = default;
    QString toString() const { return QString::number(value, 16).rightJustified(16, u'0'); }
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

/// The first of `count` consecutive ids. Each process counts up from a random start, so inserts append to the tree.
qint64 reserveIds(qint64 count);

template <class Entity> Id<Entity> newId()
{
    return {reserveIds(1)};
}

/// For where ids of several entities go together.
template <class Entity> std::vector<qint64> numbersOf(const std::vector<Id<Entity>> &ids)
{
    std::vector<qint64> numbers(ids.size());
    std::ranges::transform(ids, numbers.begin(), &Id<Entity>::value);
    return numbers;
}

/// Microseconds since 1970, strictly rising within a process. It orders lists, and never settles a conflict.
qint64 timestamp();

/// A fingerprint of content, in the range of an id.
using Digest = qint64;

/// Digests are stored in project files, so what is hashed and how must never change.
class Hasher
{
public:
    Hasher &add(QStringView text);
    Hasher &add(const QStringList &texts);
    Hasher &add(qint64 number);
    Hasher &addReal(double number);
    Hasher &addBytes(QByteArrayView bytes);
    template <class Entity> Hasher &add(Id<Entity> id) { return add(id.value); }

    Digest digest() const;
    template <class Entity> Id<Entity> id() const { return {digest()}; }

private:
    quint64 m_state = 0;
};

/// The start of an id for an `Entity` that is about two things, in either order.
template <class Entity, class T> Hasher pairHasher(Id<T> a, Id<T> b)
{
    return Hasher().add(QString::fromLatin1(Entity::entity)).add(std::min(a, b)).add(std::max(a, b));
}

} // namespace rubricator
