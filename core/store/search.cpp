#include "core/store/search.h"

#include "core/model/codec.h"

#include <algorithm>

namespace rubricator {

TextSearch::TextSearch(QString text) : m_text(std::move(text))
{
    const auto hasCase = [](QChar c) { return c.toLower() != c.toUpper(); };
    if (std::ranges::any_of(std::as_const(m_text), [&](QChar c) { return c.unicode() > 127 && hasCase(c); }))
        m_method = Glob;
    else if (!m_text.isEmpty() && m_text.front().unicode() > 127 &&
             std::ranges::none_of(std::as_const(m_text), hasCase))
        m_method = Exact;
}

QString TextSearch::in(const QString &column) const
{
    if (m_method == Exact)
        return "instr(CAST(" + column + " AS BLOB), CAST(? AS BLOB))";
    return m_method == Glob ? column + " GLOB ?" : column + " LIKE ? ESCAPE '^'";
}

QString TextSearch::jsonPattern() const
{
    return patternFor(QString::fromUtf8(jsonBytes(QJsonArray{m_text})).sliced(2).chopped(2));
}

QString TextSearch::patternFor(const QString &text) const
{
    if (m_method == Exact)
        return text;
    const bool glob = m_method == Glob;
    const QChar anything = glob ? u'*' : u'%';
    QString pattern(anything);
    for (const QChar c : text) {
        if (glob && (c.toLower() != c.toUpper() || QStringView(u"*?[").contains(c)))
            pattern += u'[' + QString(c.toLower()) + c.toUpper() + c + u']';
        else if (!glob && QStringView(u"%_^").contains(c))
            pattern += u'^' + QString(c);
        else
            pattern += c;
    }
    return pattern + anything;
}

} // namespace rubricator
