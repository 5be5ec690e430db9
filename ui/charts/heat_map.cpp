#include "ui/charts/heat_map.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QRegularExpression>

namespace rubricator {

namespace {

/// Names often differ only at their ends.
QString shortened(const QString &name, qsizetype length)
{
    const QString bare = name.size() > length ? QString(name).remove(QRegularExpression(R"(\s*[(（].*$)")) : name;
    return bare.size() <= length ? bare : excerpt(bare, length - 5) + bare.last(5);
}

} // namespace

class HeatMap::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void start(const QStringList &rows, const QStringList &columns, std::function<Cell(int, int)> cellAt)
    {
        beginResetModel();
        m_rows = rows;
        m_columns = columns;
        m_cellAt = std::move(cellAt);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_columns.size()); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QString name = (orientation == Qt::Vertical ? m_rows : m_columns).value(section);
        if (role == Qt::DisplayRole)
            return shortened(name, orientation == Qt::Vertical ? 22 : 14);
        return role == Qt::ToolTipRole ? plainTip(name) : QVariant();
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const Cell cell = m_cellAt(index.row(), index.column());
        QColor tint = cell.strength < 0 ? theme().bad : theme().accent;
        tint.setAlphaF(float(std::min(1.0, std::abs(cell.strength)) * 0.5));
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::BackgroundRole: return tint;
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        case Qt::ToolTipRole: return plainTip(cell.tip);
        case Qt::AccessibleDescriptionRole: return cell.tip;
        default: return {};
        }
    }

private:
    QStringList m_rows;
    QStringList m_columns;
    std::function<Cell(int, int)> m_cellAt;
};

HeatMap::HeatMap(const QString &accessibleName) : m_model(new Model(this))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    withRole(this, "heat");
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
}

void HeatMap::setGrid(const QStringList &rows, const QStringList &columns, std::function<Cell(int, int)> cellAt)
{
    int widest = fontMetrics().horizontalAdvance("-0.00");
    for (const QString &name : columns)
        widest = std::max(widest, fontMetrics().horizontalAdvance(shortened(name, 14)));
    horizontalHeader()->setDefaultSectionSize(widest + 20);
    m_model->start(rows, columns, std::move(cellAt));
    setFixedHeight(verticalHeader()->defaultSectionSize() * (int(std::min<qsizetype>(rows.size(), 10)) + 1) + 16);
}

} // namespace rubricator
