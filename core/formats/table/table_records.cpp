#include "core/formats/table/table_records.h"

#include "core/formats/format.h"

namespace rubricator {

int knownNamesIn(const QStringList &cells)
{
    static const QSet<QString> known = [] {
        QSet<QString> names;
        for (const Format &format : allFormats()) {
            for (const ColumnRole &role : format.roles)
                names += QSet<QString>(role.headers.begin(), role.headers.end());
        }
        return names;
    }();
    QSet<QString> found;
    for (const QString &text : cells)
        found.insert(text.size() < 60 ? headerKey(text) : QString());
    return int(found.intersect(known).size());
}

namespace {

bool readsAlike(const QStringList &a, const QStringList &b)
{
    return std::ranges::equal(
        a, b, [](QStringView x, QStringView y) { return x.trimmed().compare(y.trimmed(), Qt::CaseInsensitive) == 0; });
}

} // namespace

TableRecords::TableRecords(std::unique_ptr<RowSource> rows, std::optional<qint64> headerLine) : m_rows(std::move(rows))
{
    for (std::optional<TableRow> row; m_ahead.size() < 25 && (row = readFilledRow());) {
        if (row->line >= headerLine.value_or(0))
            m_ahead.push_back(std::move(*row));
    }
    const qint64 line = headerLine ? *headerLine : guessHeaderLine();
    while (!m_ahead.empty() && m_ahead.front().line < line)
        m_ahead.pop_front();
    if (line > 0)
        m_headerRow = nextRow().value_or(TableRow());
    QStringList names = m_headerRow.cells;
    for (const TableRow &row : m_ahead) {
        if (line == 0 || m_rows->hasFixedColumns())
            names.resize(std::max(names.size(), row.cells.size()));
    }
    QSet<QString> taken;
    for (const QString &each : std::as_const(names)) {
        const QString name = each.trimmed();
        m_header.append(name.isEmpty() || taken.contains(name.toLower())
                            ? QString("%1#%2").arg(name, QString::number(m_header.size() + 1))
                            : name);
        taken.insert(name.toLower());
    }
}

TablePreview previewOf(TableRecords records, int rows)
{
    TablePreview found{.header = records.header(), .headerLine = records.headerLine()};
    for (std::shared_ptr<const Record> record; std::ssize(found.rows) < rows && (record = records.next());) {
        if (!record->problem.isEmpty())
            continue;
        QStringList &cells = found.rows.emplace_back();
        for (const QString &name : std::as_const(found.header))
            cells.append(record->value[name].toString());
    }
    return found;
}

qint64 TableRecords::guessHeaderLine() const
{
    if (m_ahead.empty())
        return 0;
    const qsizetype widest = std::ranges::max(m_ahead, {}, &TableRow::filled).filled();
    // "Task: chest pain" above the table has a known name too, but fewer of them than the header.
    const auto likeness = [&](const TableRow &row) {
        const int known = knownNamesIn(row.cells);
        return known > 1 || (known == 1 && row.filled() * 2 > widest) ? known : 0;
    };
    const auto first = std::ranges::find_if(
        m_ahead, [&](const TableRow &row) { return widest == 1 || (row.filled() > 1 && row.filled() * 3 > widest); });
    const bool hasNumbers =
        std::ranges::any_of(first->cells, [](const QString &text) { return parseNumber(text).has_value(); });
    if (const auto best = std::ranges::max_element(m_ahead, {}, likeness);
        likeness(*best) > int(best != first && !hasNumbers && widest > 1 && first->filled() >= best->filled()))
        return best->line;
    return hasNumbers ? 0 : first->line;
}

std::optional<TableRow> TableRecords::readFilledRow()
{
    std::optional<TableRow> row = m_rows->next();
    while (row && row->filled() == 0)
        row = m_rows->next();
    return row;
}

std::optional<TableRow> TableRecords::nextRow()
{
    if (m_ahead.empty())
        return readFilledRow();
    TableRow row = std::move(m_ahead.front());
    m_ahead.pop_front();
    return row;
}

std::shared_ptr<const Record> TableRecords::next()
{
    std::optional<TableRow> row = nextRow();
    while (row && readsAlike(row->cells, m_headerRow.cells))
        row = nextRow();
    if (!row)
        return nullptr;
    QJsonObject object;
    for (qsizetype i = 0; i < std::max(row->cells.size(), m_header.size()); ++i) {
        const QString text = row->cells.value(i);
        if (i >= m_header.size() && !text.trimmed().isEmpty() && !m_rows->hasFixedColumns())
            return badRecord(
                row->line,
                Tr::tr("the row has more cells than the header. A cell that holds the separator needs quotes."));
        if (i < m_header.size() && !(text.isEmpty() && m_header[i].startsWith(u'#')))
            object.insert(m_header[i], text);
    }
    return std::make_shared<Record>(Record{object, row->line});
}

} // namespace rubricator
