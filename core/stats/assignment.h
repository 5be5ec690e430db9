#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace rubricator {

/// A number for each pairing of a row with a column.
struct Grid {
    Grid(size_t rowCount, size_t columnCount) : rows(rowCount), columns(columnCount), cells(rowCount * columnCount) {}
    float &at(size_t row, size_t column) { return cells[row * columns + column]; }
    float at(size_t row, size_t column) const { return cells[row * columns + column]; }

    size_t rows;
    size_t columns;
    std::vector<float> cells;
};

/// The one-to-one pairs of row and column with the largest total gain. No gain is negative, and pairs that gain nothing
/// are left out.
std::vector<std::pair<size_t, size_t>> bestAssignment(const Grid &gains);

} // namespace rubricator
