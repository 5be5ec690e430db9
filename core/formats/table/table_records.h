#pragma once

#include "core/formats/input/field.h"
#include "core/formats/table/rows.h"

#include <deque>

namespace rubricator {

/// The rows below a table's header, as objects keyed by it. A title above the header, repeats of it and blank rows are
/// skipped.
class TableRecords
{
public:
    /// `headerLine` is 0 for a table that has none, and by default guessed from the names that formats know.
    TableRecords(std::unique_ptr<RowSource> rows, std::optional<qint64> headerLine);

    const QStringList &header() const { return m_header; }
    qint64 headerLine() const { return m_headerRow.line; }

    /// Null at the end.
    std::shared_ptr<const Record> next();
    double fractionRead() const { return m_rows->fractionRead(); }

private:
    qint64 guessHeaderLine() const;
    std::optional<TableRow> readFilledRow();
    std::optional<TableRow> nextRow();

    std::unique_ptr<RowSource> m_rows;
    std::deque<TableRow> m_ahead;
    TableRow m_headerRow{{}, 0};
    QStringList m_header; ///< Trimmed, with a name for each blank or repeated cell.
};

struct TablePreview {
    QStringList header;
    std::vector<QStringList> rows; ///< Each as long as the header.
    qint64 headerLine = 0;
    QString sheet;
    QStringList sheets; ///< Empty unless it is a workbook.
};

TablePreview previewOf(TableRecords records, int rows);
/// How many of these some format knows as the name of a column.
int knownNamesIn(const QStringList &cells);

} // namespace rubricator
