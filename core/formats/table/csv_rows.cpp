#include "core/formats/table/csv_rows.h"

#include "core/formats/input/field.h"
#include "core/model/limits.h"

#include <map>

namespace rubricator {

namespace {

constexpr int noMoreBytes = -1;

/// Apostrophes in front are passed over, so that guarding can always be reversed.
bool wouldRun(const QString &text)
{
    const auto *const first = std::ranges::find_if(text, [](QChar c) { return c != u'\''; });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

void checkRowSize(qsizetype size, qint64 line)
{
    if (size > limits::recordBytes)
        throw errorAtLine(
            line, Tr::tr("the row that starts here is over the limit of 16 MB, or a quote in it is never closed."));
}

} // namespace

QString guardedCell(const QString &text)
{
    return wouldRun(text) ? u'\'' + text : text;
}

QString unguardedCell(const QString &cell)
{
    return cell.startsWith(u'\'') && wouldRun(cell) ? cell.sliced(1) : cell;
}

CsvRows::CsvRows(const QString &path) : CsvRows(path, separatorOf(path)) {}

char CsvRows::separatorOf(const QString &path)
{
    char best = ',';
    std::pair<int, qsizetype> bestAgreement;
    for (const char candidate : {'\t', ';', ','}) {
        std::map<qsizetype, int> rowsOfWidth;
        CsvRows rows(path, candidate);
        // With the wrong separator the quotes stop making sense; the rows up to there still count.
        std::ignore = attempt([&] {
            std::optional<TableRow> row;
            for (int i = 0; i < 30 && (row = rows.next()); ++i)
                ++rowsOfWidth[row->cells.size()];
        });
        for (const auto &[width, count] : rowsOfWidth) {
            if (width > 1 && std::pair(count, width) > bestAgreement) {
                bestAgreement = {count, width};
                best = candidate;
            }
        }
    }
    return best;
}

int CsvRows::peek()
{
    if (m_at == m_chunk.size()) {
        m_chunk = m_stream.next();
        m_at = 0;
    }
    return m_chunk.isEmpty() ? noMoreBytes : int(uchar(m_chunk.at(m_at)));
}

/// Every kind of line ending comes out as one line feed.
int CsvRows::take()
{
    const int c = peek();
    m_at += int(c != noMoreBytes);
    if (c != '\r' && c != '\n')
        return c;
    m_at += int(c == '\r' && peek() == '\n');
    ++m_line;
    return '\n';
}

void CsvRows::readQuoted(QByteArray &cell)
{
    const qint64 line = m_line;
    for (int c = take(); c != '"' || peek() == '"'; c = take()) {
        if (c == noMoreBytes)
            throw errorAtLine(line, Tr::tr("a quote that opens here is never closed."));
        cell += char(c == '"' ? take() : c);
        checkRowSize(cell.size(), line);
    }
    while (peek() == ' ')
        take();
    if (const int c = peek(); c != m_separator && c != '\r' && c != '\n' && c != noMoreBytes)
        throw errorAtLine(m_line,
                          Tr::tr("text follows a closing quote. Inside a quoted cell, a quote is written twice."));
}

std::optional<TableRow> CsvRows::readRow()
{
    if (peek() == noMoreBytes)
        return {};
    TableRow row{{}, m_line};
    QByteArray cell;
    qsizetype size = 0;
    for (bool ended = false; !ended; checkRowSize(++size, row.line)) {
        const int c = take();
        ended = c == '\n' || c == noMoreBytes;
        if (ended || c == m_separator) {
            const Result<QString> text = attempt([&] { return fromUtf8Strictly(std::exchange(cell, {})); });
            if (!text)
                throw errorAtLine(row.line, text.error().message);
            row.cells.append(*text);
        } else if (c == '"' && cell.trimmed().isEmpty()) {
            cell.clear();
            readQuoted(cell);
            size += cell.size();
        } else {
            cell += char(c);
        }
    }
    return row;
}

std::optional<TableRow> CsvRows::next()
{
    for (std::optional<TableRow> row = readRow(); row; row = readRow()) {
        if (std::ranges::any_of(std::as_const(row->cells),
                                [](const QString &cell) { return !cell.trimmed().isEmpty(); }))
            return row;
    }
    return {};
}

} // namespace rubricator
