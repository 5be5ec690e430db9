#include "ui/widgets/text_table.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>

#include <QResizeEvent>
#include <ranges>

namespace rubricator {

TextTable::TextTable(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    withRole(this, "table");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
}

void TextTable::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    fitWideColumn();
}

/// Where there is no spare room it stays readable, and the table scrolls instead.
void TextTable::fitWideColumn()
{
    if (m_wide >= columnCount() || header()->sectionResizeMode(0) == QHeaderView::Interactive)
        return;
    const int least = std::min(sizeHintForColumn(m_wide), fontMetrics().averageCharWidth() * 18);
    const bool cramped = viewport()->width() - header()->length() + columnWidth(m_wide) < least;
    header()->setSectionResizeMode(m_wide, cramped ? QHeaderView::Fixed : QHeaderView::Stretch);
    if (cramped)
        setColumnWidth(m_wide, least);
}

void TextTable::setRows(const std::vector<QStringList> &rows, int maxShown)
{
    ensurePolished(); // or the rows would keep a height without the style's padding
    clear();
    setColumnCount(int(rows.front().size()));
    setHeaderLabels(rows.front());
    for (const QStringList &cells : rows | std::views::drop(1))
        (new QTreeWidgetItem(this, cells))->setToolTip(m_wide, plainTip(cells.value(m_wide)));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    fitWideColumn();
    if (maxShown > 0)
        setFixedHeight(header()->sizeHint().height() +
                       std::max(0, sizeHintForRow(0)) * std::min(topLevelItemCount(), maxShown) + 6);
}

} // namespace rubricator
