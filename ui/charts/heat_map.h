#pragma once

#include <QTableView>

#include <functional>

namespace rubricator {

/// A grid of figures, each on a tint as strong as it is.
class HeatMap : public QTableView
{
public:
    struct Cell {
        QString text;
        double strength = 0; ///< From -1 to 1.
        QString tip;
    };

    explicit HeatMap(const QString &accessibleName);
    /// Cells are asked for only when they are on screen.
    void setGrid(const QStringList &rows, const QStringList &columns, std::function<Cell(int row, int column)> cellAt);

private:
    class Model;
    Model *m_model;
};

} // namespace rubricator
