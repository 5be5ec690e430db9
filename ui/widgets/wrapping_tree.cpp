#include "ui/widgets/wrapping_tree.h"

#include "ui/widgets/painting.h"

#include <QHeaderView>
#include <QScrollBar>

namespace rubricator {

WrappingTree::WrappingTree()
{
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setIndentation(16);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // its coming and going would rewrap every row
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int maximum) { verticalScrollBar()->setEnabled(maximum > 0); });
    connect(header(), &QHeaderView::sectionResized, this, [this] { relayOut(); });
}

int WrappingTree::contentWidth(const QModelIndex &index) const
{
    int depth = int(rootIsDecorated());
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        ++depth;
    return columnWidth(0) - depth * indentation();
}

void WrappingTree::prepareFor(size_t rows)
{
    // Scrolling by the pixel has to measure every row; by the item, only those on screen.
    setVerticalScrollMode(rows > 150 ? ScrollPerItem : ScrollPerPixel);
    verticalScrollBar()->setSingleStep(rows > 150 ? 1 : 20);
}

void WrappingTree::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    painter->fillRect(rect, selectionModel()->isSelected(index) ? theme().soft : theme().surface);
    painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), theme().hover);
    if (model()->hasChildren(index))
        paintIcon(*painter, {rect.right() - 11, rect.top() + 9, 14, 14},
                  isExpanded(index) ? QString("down") : QString("next"), theme().muted);
}

} // namespace rubricator
