#pragma once

#include <QRegularExpression>
#include <QSet>
#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace rubricator {

/// One line of at most `length` characters, ending in an ellipsis where it was cut.
QString excerpt(const QString &text, qsizetype length = 120);

/// The text as it is stored, and as digests see it: with U+FFFD for half a surrogate pair, which UTF-8 cannot hold, and
/// without byte-order marks in front, which decoders drop.
QString wellFormed(QString text);

/// Reads a number as people type it: "+5", "5.0", a Unicode minus, full-width digits, a decimal comma.
/// "1,234" could be either of two numbers and gives nothing.
std::optional<double> parseNumber(const QString &text);

/// The shortest form that reads back as the same number.
QString formatNumber(double number);

/// With a plus in front of a positive number.
QString signedNumber(double number);

/// A timestamp() as a short date and time.
QString whenText(qint64 microseconds);

/// The words with their accents composed, and apart where that differs. Macs write both.
QStringList encodingsOfAccents(const QString &words);
/// Keyboards and word processors put any of these for the same sign.
inline constexpr std::array<char32_t, 3> apostrophes{U'\'', U'’', U'ʼ'};

const QRegularExpression &tagSeparator();
/// Tags typed as one comma-separated line; trimmed, without repeats.
QStringList splitTags(const QString &line);

/// Equal for names that differ only in letter case, spacing, width, a last full stop, or how their accents are encoded.
QString nameKey(const QString &name);

} // namespace rubricator
