#pragma once

#include <QTextCursor>

namespace rubricator {

/// Writes plain text in a colour.
void writeText(QTextCursor &cursor, const QString &text, const QColor &ink, QFont::Weight weight = QFont::Normal);
/// Writes `after`, with the words that went struck out and those that came underlined.
void writeDiff(QTextCursor &cursor, const QString &before, const QString &after);
/// Writes `own`, with the words that `other` lacks marked.
void writeOwnWords(QTextCursor &cursor, const QString &own, const QString &other);

} // namespace rubricator
