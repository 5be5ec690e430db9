#pragma once

#include "core/formats/input/text_stream.h"

#include <QStringList>

namespace rubricator {

struct TableRow {
    QStringList cells;
    qint64 line = 1;
};

/// A spreadsheet would run a cell that starts with = + - or @, so such text goes out behind an apostrophe.
QString guardedCell(const QString &text);
QString unguardedCell(const QString &cell);

/// Streams the rows of a file separated by commas, semicolons or tabs, whichever its first rows agree on.
class CsvRows
{
public:
    explicit CsvRows(const QString &path);

    /// Skips blank rows; nothing at the end.
    std::optional<TableRow> next();
    double fractionRead() const { return m_stream.fractionRead(); }

private:
    CsvRows(const QString &path, char separator) : m_stream(path), m_separator(separator) {}
    static char separatorOf(const QString &path);
    int peek();
    int take();
    std::optional<TableRow> readRow();
    void readQuoted(QByteArray &cell);

    TextStream m_stream;
    char m_separator;
    QByteArray m_chunk;
    qsizetype m_at = 0;
    qint64 m_line = 1;
};

} // namespace rubricator
