#pragma once

#include "core/model/tr.h"

#include <QHash>
#include <QStringList>

namespace rubricator {

/// Messages in the order of their first appearance, with repeats counted.
class Warnings
{
public:
    void add(const QString &message)
    {
        if (m_counts[message]++ == 0)
            m_order.append(message);
    }
    QStringList list() const
    {
        QStringList lines;
        for (const QString &message : m_order) {
            const int count = m_counts[message];
            lines.append(count == 1 ? message : Tr::tr("%1 (%L2 times)").arg(message).arg(count));
        }
        return lines;
    }

private:
    QStringList m_order;
    QHash<QString, int> m_counts;
};

} // namespace rubricator
