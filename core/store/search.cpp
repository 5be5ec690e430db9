#include "core/store/search.h"

#include "core/model/codec.h"

#include <algorithm>

namespace rubricator {

TextSearch::TextSearch(QString text)
    : m_text(std::move(text)), m_needsGlob(std::ranges::any_of(std::as_const(m_text), [](QChar c) {
          return c.unicode() > 127 && c.toLower() != c.toUpper();
      }))
{
}

QString TextSearch::in(const QString &column) const
{
    return m_needsGlob ? column + " GLOB ?" : column + " LIKE ? ESCAPE '^'";
}

QString TextSearch::jsonPattern() const
{
    return patternFor(QString::fromUtf8(jsonBytes(QJsonArray{m_text})).sliced(2).chopped(2));
}

QString TextSearch::patternFor(const QString &text) const
{
    const QChar anything = m_needsGlob ? u'*' : u'%';
    QString pattern(anything);
    for (const QChar c : text) {
        if (m_needsGlob && (c.toLower() != c.toUpper() || QStringView(u"*?[").contains(c)))
            pattern += u'[' + QString(c.toLower()) + c.toUpper() + c + u']';
        else if (!m_needsGlob && QStringView(u"%_^").contains(c))
            pattern += u'^' + QString(c);
        else
            pattern += c;
    }
    return pattern + anything;
}

} // namespace rubricator
