#pragma once

#include "core/stats/bootstrap.h"

#include <QTreeWidget>

namespace rubricator {

/// Shares from 0 to 1 as bars with their intervals, in a table, so that each can be read, reached by keyboard and
/// opened.
class IntervalChart : public QTreeWidget
{
    Q_OBJECT

public:
    struct Row {
        QString name;
        Estimate estimate;
        QStringList cells; ///< For the columns after the bar and its figure.
    };

    /// `headers` name the first column, the figure and then the rows' cells.
    IntervalChart(const QString &accessibleName, const QStringList &headers);

    void setRows(const std::vector<Row> &rows, int current = -1);
    int currentRow() const { return currentIndex().row(); }

signals:
    void chosen(int row);
    /// `cell` is an index into the row's cells, or negative for its name, bar and figure.
    void opened(int row, int cell);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Delegate;
    std::vector<Row> m_rows;
};

} // namespace rubricator
