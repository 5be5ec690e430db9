#include "ui/widgets/text_table.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>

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

void TextTable::setRows(const std::vector<QStringList> &rows, int mostShown)
{
    ensurePolished(); // or the rows would keep a height without the style's padding
    clear();
    setColumnCount(int(rows.front().size()));
    setHeaderLabels(rows.front());
    for (const QStringList &cells : rows | std::views::drop(1))
        (new QTreeWidgetItem(this, cells))->setToolTip(m_wide, plainTip(cells.value(m_wide)));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(m_wide, QHeaderView::Stretch);
    if (mostShown > 0)
        setFixedHeight(header()->sizeHint().height() +
                       std::max(0, sizeHintForRow(0)) * std::min(topLevelItemCount(), mostShown) + 6);
}

} // namespace rubricator
