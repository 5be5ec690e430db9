#pragma once

#include <QStringList>

namespace rubricator {

/// Chinese or Japanese, which are written without spaces.
bool isUnspaced(QChar c);
/// Runs of letters and digits in lower case; each Chinese or Japanese character by itself.
QStringList wordsOf(QStringView text);
/// What a text is about: the stems of its words without the filler, and pairs of Chinese or Japanese characters.
QStringList termsOf(const QString &text);

struct Rouge {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

Rouge rouge1(const QStringList &reference, const QStringList &candidate);
Rouge rougeL(const QStringList &reference, const QStringList &candidate);

struct DiffPiece {
    enum Kind { Kept, Removed, Added };
    Kind kind = Kept;
    QString text;
};

/// The edit from one text to another, word by word.
std::vector<DiffPiece> wordDiff(const QString &before, const QString &after);

} // namespace rubricator
