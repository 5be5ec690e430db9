#include "core/stats/assignment.h"

#include <algorithm>
#include <limits>
#include <numeric>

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

    size_t pathToFreeColumn(size_t start)
    {
        std::vector<double> distance(m_gains.columns, std::numeric_limits<double>::infinity());
        std::vector<size_t> columns(m_gains.columns); // those not yet reached come first
        std::iota(columns.begin(), columns.end(), 0);
        size_t open = columns.size();
        double reach = 0;
        for (size_t row = start; row != none; row = m_rowOf[columns[open]]) {
            size_t nearest = 0;
            for (size_t i = 0; i < open; ++i) {
                const size_t column = columns[i];
                const double through =
                    reach - m_gains.at(row, column) - m_rowPotential[row] - m_columnPotential[column];
                if (through < distance[column]) {
                    distance[column] = through;
                    m_reachedFrom[column] = row;
                }
                // Among equals a free column ends the search, which keeps grids full of zeros quick.
                const double best = distance[columns[nearest]];
                if (distance[column] < best || (distance[column] == best && m_rowOf[column] == none))
                    nearest = i;
            }
            reach = distance[columns[nearest]];
            std::swap(columns[nearest], columns[--open]);
        }
        m_rowPotential[start] += reach;
        for (size_t i = open + 1; i < columns.size(); ++i) {
            m_rowPotential[m_rowOf[columns[i]]] += reach - distance[columns[i]];
            m_columnPotential[columns[i]] -= reach - distance[columns[i]];
        }
        return columns[open];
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
