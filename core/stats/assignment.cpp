#include "core/stats/assignment.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace rubricator {

namespace {

/// Shortest augmenting paths with potentials (Jonker and Volgenant), for no more rows than columns.
class Assigner
{
public:
    explicit Assigner(const Grid &gains)
        : m_gains(gains), m_rowPotential(gains.rows), m_columnPotential(gains.columns), m_columnOf(gains.rows, none),
          m_rowOf(gains.columns, none), m_reachedFrom(gains.columns)
    {
    }

    std::vector<size_t> solve()
    {
        for (size_t row = 0; row < m_gains.rows; ++row) {
            for (size_t column = pathToFreeColumn(row); column != none;) {
                m_rowOf[column] = m_reachedFrom[column];
                column = std::exchange(m_columnOf[m_reachedFrom[column]], column);
            }
        }
        return m_columnOf;
    }

private:
    static constexpr size_t none = std::numeric_limits<size_t>::max();

    struct Column {
        size_t index = 0;
        double potential = 0;
        double distance = std::numeric_limits<double>::infinity();
    };

    size_t pathToFreeColumn(size_t start)
    {
        // Those not yet reached come first, and lie together, since this loop is most of a large match.
        std::vector<Column> columns(m_gains.columns);
        for (size_t i = 0; i < columns.size(); ++i)
            columns[i] = {.index = i, .potential = m_columnPotential[i]};
        size_t open = columns.size();
        double reach = 0;
        for (size_t row = start; row != none; row = m_rowOf[columns[open].index]) {
            const float *gains = &m_gains.cells[row * m_gains.columns];
            const double base = reach - m_rowPotential[row];
            Column *nearest = columns.data();
            reach = std::numeric_limits<double>::infinity();
            for (Column &column : std::span(columns).first(open)) {
                if (const double through = base - gains[column.index] - column.potential; through < column.distance) {
                    column.distance = through;
                    m_reachedFrom[column.index] = row;
                }
                // Among equals a free column ends the search, which keeps grids full of zeros quick.
                if (column.distance <= reach && (column.distance < reach || m_rowOf[column.index] == none)) {
                    reach = column.distance;
                    nearest = &column;
                }
            }
            std::swap(*nearest, columns[--open]);
        }
        m_rowPotential[start] += reach;
        for (const Column &column : std::span(columns).subspan(open + 1)) {
            m_rowPotential[m_rowOf[column.index]] += reach - column.distance;
            m_columnPotential[column.index] -= reach - column.distance;
        }
        return columns[open].index;
    }

    const Grid &m_gains;
    std::vector<double> m_rowPotential;
    std::vector<double> m_columnPotential;
    std::vector<size_t> m_columnOf;
    std::vector<size_t> m_rowOf;
    std::vector<size_t> m_reachedFrom;
};

} // namespace

std::vector<std::pair<size_t, size_t>> bestAssignment(const Grid &gains)
{
    std::vector<std::pair<size_t, size_t>> pairs;
    if (gains.rows > gains.columns) {
        Grid turned(gains.columns, gains.rows);
        for (size_t row = 0; row < gains.rows; ++row) {
            for (size_t column = 0; column < gains.columns; ++column)
                turned.cells[column * gains.rows + row] = gains.at(row, column);
        }
        for (const auto &[column, row] : bestAssignment(turned))
            pairs.emplace_back(row, column);
        return pairs;
    }
    const std::vector<size_t> columns = Assigner(gains).solve();
    for (size_t row = 0; row < columns.size(); ++row) {
        if (gains.at(row, columns[row]) > 0)
            pairs.emplace_back(row, columns[row]);
    }
    return pairs;
}

} // namespace rubricator
