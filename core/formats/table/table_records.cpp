#include "core/formats/table/table_records.h"

namespace rubricator {

namespace {

qsizetype filledCells(const TableRow &row)
{
    return std::ranges::count_if(row.cells, [](const QString &cell) { return !cell.trimmed().isEmpty(); });
}

} // namespace

TableRecords::TableRecords(const QString &path) : m_rows(path)
{
    qsizetype widest = 0;
    for (std::optional<TableRow> row; m_ahead.size() < 10 && (row = m_rows.next());) {
        widest = std::max(widest, filledCells(*row));
        m_ahead.push_back(std::move(*row));
    }
    while (!m_ahead.empty() && widest > 1 &&
           (filledCells(m_ahead.front()) == 1 || filledCells(m_ahead.front()) * 3 <= widest))
        m_ahead.pop_front();
    m_headerCells = nextRow().value_or(TableRow()).cells;
    for (const QString &cell : std::as_const(m_headerCells)) {
        const QString name = cell.trimmed();
        m_header.append(name.isEmpty() || m_header.contains(name) ? QString("%1#%2").arg(name).arg(m_header.size() + 1)
                                                                  : name);
    }
}

std::optional<TableRow> TableRecords::nextRow()
{
    if (m_ahead.empty())
        return m_rows.next();
    TableRow row = std::move(m_ahead.front());
    m_ahead.pop_front();
    return row;
}

std::shared_ptr<const Record> TableRecords::next()
{
    std::optional<TableRow> row = nextRow();
    while (row && row->cells == m_headerCells)
        row = nextRow();
    if (!row)
        return nullptr;
    QJsonObject object;
    for (qsizetype i = 0; i < row->cells.size(); ++i) {
        const QString &cell = row->cells.at(i);
        if (i >= m_header.size() && !cell.trimmed().isEmpty())
            throw errorAtLine(
                row->line,
                Tr::tr("the row has more cells than the header. A cell that holds the separator needs quotes."));
        if (i < m_header.size() && !(cell.isEmpty() && m_header[i].startsWith(u'#')))
            object.insert(m_header[i], cell);
    }
    return std::make_shared<Record>(Record{object, row->line});
}

} // namespace rubricator
