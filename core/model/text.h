#pragma once

#include <QRegularExpression>
#include <QSet>
#include <QString>
#include <QStringList>

#include <optional>

namespace rubricator {

/// One line of at most `length` characters, ending in an ellipsis where it was cut.
QString excerpt(const QString &text, qsizetype length = 120);

/// With U+FFFD for each half of a surrogate pair that stands alone, as after an emoji was cut in two. UTF-8 cannot
/// hold one, so this is the text that is stored, and that digests are of.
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

const QRegularExpression &tagSeparator();
/// Tags typed as one comma-separated line; trimmed, without repeats.
QStringList splitTags(const QString &line);

/// Equal for names that differ only in letter case, spacing, width, or how their accents are encoded.
QString nameKey(const QString &name);

} // namespace rubricator
