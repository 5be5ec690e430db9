#pragma once

#include <QJsonValue>
#include <QStringList>

// A pattern is JSON that stands for all the values that a program may print. Most of it is literal. Beside that,
// "<null|number>" is any value of one of these types, and {"<each>": PATTERN} is a list of any length.

namespace rubricator {

/// The narrowest pattern that covers both values or patterns.
QJsonValue commonPattern(const QJsonValue &a, const QJsonValue &b);
/// The pattern of anything with the same keys and types.
QJsonValue shapeOf(const QJsonValue &value);
/// A line for each place where the value leaves the pattern. It may have more keys than the pattern.
QStringList departures(const QJsonValue &pattern, const QJsonValue &value, const QString &path);

} // namespace rubricator
