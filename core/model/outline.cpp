#include "core/model/outline.h"

namespace rubricator {

Outline Outline::of(const std::vector<Criterion> &criteria)
{
    Outline outline;
    QHash<Id<Criterion>, int> indexOf;
    for (const Criterion &criterion : criteria) {
        indexOf.insert(criterion.id, int(outline.nodes.size()));
        const bool binary = criterion.levels.empty();
        outline.add({.id = criterion.id,
                     .digest = digestOf(criterion),
                     .weight = criterion.weight,
                     .lowest = binary ? 0 : criterion.levels.front().value,
                     .highest = binary ? 1 : criterion.levels.back().value,
                     .tags = criterion.tags,
                     .parent = indexOf.value(criterion.parent, -1),
                     .category = criterion.category});
    }
    return outline;
}

void Outline::add(Node node)
{
    node.graded = node.digest != 0;
    if (node.parent >= 0) {
        Node &parent = nodes[size_t(node.parent)];
        parent.graded = false;
        for (const QString &tag : std::as_const(parent.tags)) {
            if (!node.tags.contains(tag))
                node.tags.append(tag);
        }
    }
    nodes.push_back(std::move(node));
}

Digest Outline::digest() const
{
    Hasher hasher;
    for (const Node &node : nodes)
        hasher.add(node.digest).addReal(node.weight);
    return hasher.digest();
}

int Outline::gradedCount() const
{
    return int(std::ranges::count_if(nodes, &Node::graded));
}

} // namespace rubricator
