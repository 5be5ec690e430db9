#pragma once

#include "core/model/rubric.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace rubricator {

/// A rubric's shape and numbers without its words: all that scoring needs, and small enough to hold for a whole
/// project.
struct Outline {
    struct Node {
        Id<Criterion> id;
        Digest digest = 0;
        double weight = 0;
        double lowest = 0; ///< The ends of its scale.
        double highest = 1;
        QStringList tags; ///< Its own and its ancestors'.
        int parent = -1;  ///< An earlier index.
        Category category = Category::None;
        bool graded = false; ///< A leaf that has words.
    };

    /// `criteria` are in reading order.
    static Outline of(const std::vector<Criterion> &criteria);

    /// Nodes are added in reading order.
    void add(Node node);
    int gradedCount() const;
    /// Of the wordings and the weights.
    Digest digest() const;

    std::vector<Node> nodes;
};

/// Sorts things that have `id`, `parent` and `position` into reading order. Those that hang from no root are dropped.
template <class Item> std::vector<Item> inReadingOrder(std::vector<Item> items)
{
    std::ranges::sort(items, [](const Item &a, const Item &b) {
        return std::tie(a.parent, a.position, a.id) < std::tie(b.parent, b.position, b.id);
    });
    std::vector<Item> ordered;
    ordered.reserve(items.size());
    const auto addChildren = [&](const auto &self, Id<Criterion> parent) -> void {
        for (Item &item : std::ranges::equal_range(items, parent, {}, &Item::parent)) {
            ordered.push_back(std::move(item));
            self(self, ordered.back().id);
        }
    };
    addChildren(addChildren, {});
    return ordered;
}

} // namespace rubricator
