#pragma once

#include <QString>

namespace rubricator {

/// Finds a piece of text in a column, in any letter case, with no character of it taken as a wildcard.
class TextSearch
{
public:
    explicit TextSearch(QString text);

    /// A condition with one parameter, for pattern() or jsonPattern().
    QString in(const QString &column) const;
    QString pattern() const { return patternFor(m_text); }
    /// For a quick look at a JSON column before it is unpacked.
    QString jsonPattern() const;

private:
    QString patternFor(const QString &text) const;

    QString m_text;
    /// LIKE folds only ASCII letters, and is quick only when it starts with one. GLOB is the slowest.
    enum Method { Exact, Like, Glob };

    Method m_method = Like;
};

} // namespace rubricator
