#include "ui/widgets/diff_text.h"

#include "core/compare/words.h"
#include "ui/widgets/theme.h"

namespace rubricator {

void writeText(QTextCursor &cursor, const QString &text, const QColor &ink, QFont::Weight weight)
{
    QTextCharFormat format;
    format.setForeground(ink);
    format.setFontWeight(weight);
    cursor.insertText(text, format);
}

void writeOwnWords(QTextCursor &cursor, const QString &own, const QString &other)
{
    for (const auto &[kind, text] : wordDiff(other, own)) {
        QTextCharFormat format;
        format.setBackground(kind == DiffPiece::Added ? theme().warnSoft : QColor(Qt::transparent));
        format.setFontUnderline(kind == DiffPiece::Added);
        if (kind != DiffPiece::Removed)
            cursor.insertText(text, format);
    }
}

void writeDiff(QTextCursor &cursor, const QString &before, const QString &after)
{
    bool afterRemoval = false;
    for (const auto &[kind, text] : wordDiff(before, after)) {
        if (std::exchange(afterRemoval, kind == DiffPiece::Removed) && kind == DiffPiece::Added)
            writeText(cursor, " ", theme().text);
        QTextCharFormat format;
        format.setForeground(std::array{theme().text, theme().bad, theme().good}.at(kind));
        format.setBackground(std::array{QColor(Qt::transparent), theme().badSoft, theme().goodSoft}.at(kind));
        format.setFontStrikeOut(kind == DiffPiece::Removed);
        format.setFontUnderline(kind == DiffPiece::Added);
        cursor.insertText(text, format);
    }
}

} // namespace rubricator
