#pragma once

#include "core/formats/input/text_stream.h"
#include "core/formats/table/rows.h"

#include <functional>

namespace rubricator {

/// A spreadsheet would run a cell that starts with = + - or @, so such text goes out behind an apostrophe, which
/// CsvRows takes off again.
QString guardedCell(const QString &text);

/// Streams the rows of a text whose cells are separated by one character.
class CsvRows : public RowSource
{
public:
    CsvRows(TextStream text, char separator) : m_text(std::move(text)), m_separator(separator) {}
    /// Comma, semicolon or tab, whichever the first rows agree on.
    static char separatorOf(const std::function<TextStream()> &open);

    std::optional<TableRow> next() override;
    double fractionRead() const override { return m_text.fractionRead(); }

private:
    int take();
    void readQuoted(QByteArray &cell);

    TextStream m_text;
    char m_separator;
    qint64 m_line = 1;
};

} // namespace rubricator
