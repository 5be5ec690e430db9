#pragma once

#include "core/model/id.h"

#include <QHash>
#include <QSet>

namespace rubricator {

/// Which rows a commit touched, so that views refresh only what they must.
class Changes
{
public:
    static Changes everything()
    {
        Changes changes;
        changes.m_everything = true;
        return changes;
    }

    void add(const QString &entity, qint64 row) { m_rows[entity].insert(row); }
    /// For another writer's commit, of which only the entity is known.
    void addUnknownRows(const QString &entity) { add(entity, 0); }
    void unite(const Changes &other)
    {
        m_everything |= other.m_everything;
        for (auto rows = other.m_rows.cbegin(); rows != other.m_rows.cend(); ++rows)
            m_rows[rows.key()].unite(rows.value());
    }

    bool isEmpty() const { return !m_everything && m_rows.isEmpty(); }
    QStringList entities() const { return m_rows.keys(); }

    template <class... Entity> bool touches() const
    {
        return m_everything || (m_rows.contains(QLatin1String(Entity::entity)) || ...);
    }
    template <class Entity> bool touches(Id<Entity> id) const
    {
        return !knowsRows<Entity>() || m_rows.value(QLatin1String(Entity::entity)).contains(id.value);
    }
    /// False when rows() may be incomplete.
    template <class Entity> bool knowsRows() const
    {
        return !m_everything && !m_rows.value(QLatin1String(Entity::entity)).contains(0);
    }
    template <class Entity> std::vector<Id<Entity>> rows() const
    {
        std::vector<Id<Entity>> ids;
        for (const qint64 row : m_rows.value(QLatin1String(Entity::entity)))
            ids.push_back({row});
        return ids;
    }

private:
    QHash<QString, QSet<qint64>> m_rows;
    bool m_everything = false;
};

} // namespace rubricator
