#pragma once

#include "core/formats/input/field.h"
#include "core/formats/table/csv_rows.h"

#include <deque>

namespace rubricator {

/// The rows below a table's header, as objects keyed by it. A title above the header, and repeats of it, are skipped.
class TableRecords
{
public:
    explicit TableRecords(const QString &path);

    const QStringList &header() const { return m_header; }
    /// Null at the end.
    std::shared_ptr<const Record> next();
    double fractionRead() const { return m_rows.fractionRead(); }

private:
    std::optional<TableRow> nextRow();

    CsvRows m_rows;
    std::deque<TableRow> m_ahead;
    QStringList m_headerCells;
    QStringList m_header; ///< Trimmed, with a name for each blank or repeated cell.
};

} // namespace rubricator
