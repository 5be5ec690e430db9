#pragma once

#include <QStringList>
#include <optional>

namespace rubricator {

struct TableRow {
    QStringList cells;
    qint64 line = 1;

    qsizetype filled() const
    {
        return std::ranges::count_if(cells, [](const QString &text) { return !QStringView(text).trimmed().isEmpty(); });
    }
};

/// The rows of a table, whatever file they are in.
class RowSource
{
public:
    virtual ~RowSource() = default;
    /// Nothing at the end.
    virtual std::optional<TableRow> next() = 0;
    virtual double fractionRead() const = 0;
    /// Then a cell beyond the header is a remark, and no sign that the row has slipped.
    virtual bool hasFixedColumns() const { return false; }
};

} // namespace rubricator
