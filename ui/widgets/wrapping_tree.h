#pragma once

#include <QTreeView>

namespace rubricator {

/// A tree or list whose first column wraps, and which stays quick with thousands of such rows.
class WrappingTree : public QTreeView
{
public:
    WrappingTree();

    /// The room for an index's content in the first column.
    int contentWidth(const QModelIndex &index) const;
    /// Call with the number of rows before showing them.
    void prepareFor(size_t rows);
    /// For when heights may have changed.
    void relayOut() { scheduleDelayedItemsLayout(); }

protected:
    void keyboardSearch(const QString &) override {} // letters are shortcuts here
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;
};

} // namespace rubricator
