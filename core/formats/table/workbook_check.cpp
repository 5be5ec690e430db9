#include "core/formats/table/workbook_check.h"

#include "core/formats/input/archive_reader.h"

namespace rubricator {

namespace {

/// Returns how many cells the part holds; nothing when it does not end by closing the element that it opens with.
std::optional<qint64> cellsInPart(ArchiveReader &reader)
{
    const QByteArray cellEnd = "</c>";
    QByteArray bytes = reader.read();
    const qsizetype root = bytes.indexOf('<', 1) + 1; // past the XML declaration
    const QByteArray rootEnd = "</" + bytes.mid(root, bytes.indexOf(' ', root) - root) + '>';
    qint64 cells = 0;
    QByteArray tail;
    for (; !bytes.isEmpty(); bytes = reader.read()) {
        cells += (tail.right(cellEnd.size() - 1) + bytes).count(cellEnd);
        tail = (tail + bytes.right(100)).right(100);
    }
    return tail.trimmed().endsWith(rootEnd) ? std::optional(cells) : std::nullopt;
}

} // namespace

bool isWholeWorkbook(const QString &path, qint64 cells)
{
    const Result<bool> whole = attempt([&] {
        ArchiveReader reader(path);
        qint64 found = 0;
        while (reader.nextFile()) {
            const std::optional<qint64> inPart = cellsInPart(reader);
            if (!inPart)
                return false;
            found += *inPart;
        }
        return found == cells;
    });
    return whole.value_or(false);
}

} // namespace rubricator
