#include "ui/charts/interval_chart.h"

#include "core/scoring/leaderboard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace rubricator {

namespace {

enum ChartColumn { NameColumn, BarColumn, FigureColumn, IntervalColumn, FirstCellColumn };

} // namespace

class IntervalChart::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(IntervalChart *chart) : QStyledItemDelegate(chart), m_chart(chart) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {std::min(option.fontMetrics.horizontalAdvance(index.data().toString()) + 28, 280),
                option.fontMetrics.height() + 14};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        paintRowBackground(*painter, option);
        const QRect area = option.rect.adjusted(8, 0, -8, 0);
        const Estimate &estimate = m_chart->m_rows[size_t(index.row())].estimate;
        if (index.column() != BarColumn) {
            const bool figure = index.column() == FigureColumn;
            const QColor plain = index.column() == NameColumn ? theme().text : theme().muted;
            paintElided(*painter, area, index.data().toString(),
                        scaledFont(1, figure ? QFont::DemiBold : QFont::Normal), figure ? theme().accent : plain);
        } else if (estimate.value) {
            const QRectF track(area.left(), area.center().y() - 5, area.width(), 12);
            QColor fill = theme().accent;
            fill.setAlphaF(0.55F);
            paintBar(*painter, track, *estimate.value, fill);
            if (estimate.spread) {
                const double low = track.left() + track.width() * estimate.spread->low;
                const double high = track.left() + track.width() * estimate.spread->high;
                const double y = track.center().y();
                painter->setPen(QPen(theme().text, 1.2));
                painter->drawLines(
                    QList<QLineF>{{low, y, high, y}, {low, y - 4, low, y + 4}, {high, y - 4, high, y + 4}});
            }
        }
        painter->restore();
    }

private:
    IntervalChart *m_chart;
};

IntervalChart::IntervalChart(const QString &accessibleName, const QStringList &headers)
{
    setAccessibleName(accessibleName);
    setHeaderLabels(QStringList{headers[0], Tr::tr("0 to 100%"), headers[1], Tr::tr("95% interval")} +
                    headers.sliced(2));
    withRole(this, "bars");
    setItemDelegate(new Delegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(BarColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(70);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { emit chosen(currentRow()); });
    const auto open = [this](const QModelIndex &index) { emit opened(index.row(), index.column() - FirstCellColumn); };
    connect(this, &QTreeView::doubleClicked, this, open);
    connect(this, &QTreeView::clicked, this, [open](const QModelIndex &index) {
        if (index.column() >= FigureColumn)
            open(index);
    });
}

void IntervalChart::setRows(const std::vector<Row> &rows, int current)
{
    const QSignalBlocker quiet(this);
    clear();
    m_rows = rows;
    for (const auto &[name, estimate, cells] : rows) {
        auto *item = new QTreeWidgetItem(this, QStringList{name, {}} + shareCells(estimate) + cells);
        item->setToolTip(NameColumn, plainTip(name));
    }
    setCurrentItem(topLevelItem(current));
}

void IntervalChart::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit opened(currentRow(), -1);
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace rubricator
