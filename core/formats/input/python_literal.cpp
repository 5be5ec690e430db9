#include "core/formats/input/python_literal.h"

#include "core/model/limits.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace rubricator {

namespace {

qsizetype digitsOfEscape(QChar kind)
{
    switch (kind.unicode()) {
    case u'x': return 2;
    case u'u': return 4;
    case u'U': return 8;
    default: return 0;
    }
}

class LiteralParser
{
public:
    explicit LiteralParser(QStringView text) : m_rest(text) {}

    std::optional<QJsonValue> whole()
    {
        const QJsonValue found = value(0);
        return m_failed || !m_rest.trimmed().isEmpty() || !(found.isArray() || found.isObject()) ? std::nullopt
                                                                                                 : std::optional(found);
    }

private:
    bool take(QStringView token)
    {
        while (!m_rest.isEmpty() && m_rest.front().isSpace())
            m_rest = m_rest.sliced(1);
        const bool found = m_rest.startsWith(token);
        m_rest = m_rest.sliced(found ? token.size() : 0);
        return found;
    }

    QJsonValue fail()
    {
        m_failed = true;
        return {};
    }

    QJsonValue value(int depth)
    {
        if (depth > limits::nesting || m_failed)
            return fail();
        if (take(u"["))
            return list(u"]", depth);
        if (take(u"("))
            return list(u")", depth);
        if (take(u"{"))
            return dict(depth);
        if (take(u"array(")) {
            const QJsonValue inner = value(depth + 1);
            m_rest = m_rest.mid(std::max<qsizetype>(0, m_rest.indexOf(u')'))); // past its dtype
            return take(u")") ? inner : fail();
        }
        for (const QStringView quote : {u"'", u"\"", u"u'"}) {
            if (take(quote))
                return text(quote.back());
        }
        return word();
    }

    /// NumPy prints no commas between items.
    QJsonValue list(QStringView close, int depth)
    {
        QJsonArray items;
        for (; !m_failed && !take(close); take(u","))
            items.append(value(depth + 1));
        return items;
    }

    QJsonValue dict(int depth)
    {
        QJsonObject members;
        for (; !m_failed && !take(u"}"); take(u",")) {
            const QJsonValue key = value(depth + 1);
            members.insert(key.toVariant().toString(), take(u":") ? value(depth + 1) : fail());
        }
        return members;
    }

    QJsonValue word()
    {
        const auto *const stop =
            std::ranges::find_if(m_rest, [](QChar c) { return c.isSpace() || QStringView(u",:]})").contains(c); });
        const QString found = QStringView(m_rest.begin(), stop).toString().toLower();
        m_rest = QStringView(stop, m_rest.end());
        if (found == u"true" || found == u"false")
            return found == u"true";
        if (found == u"none" || found == u"null" || found == u"nan")
            return {};
        const std::optional<double> number = parseNumber(found);
        return number ? QJsonValue(*number) : fail();
    }

    QJsonValue text(QChar quote)
    {
        QString found;
        while (!m_rest.isEmpty() && !m_failed) {
            const QChar c = m_rest.front();
            m_rest = m_rest.sliced(1);
            if (c == quote)
                return found;
            found += c == u'\\' && !m_rest.isEmpty() ? escaped() : QString(c);
        }
        return fail();
    }

    QString escaped()
    {
        const QChar kind = m_rest.front();
        m_rest = m_rest.sliced(1);
        if (const qsizetype simple = QStringView(u"ntrbf'\"\\/").indexOf(kind); simple >= 0)
            return QStringView(u"\n\t\r\b\f'\"\\/").at(simple);
        const qsizetype digits = digitsOfEscape(kind);
        if (digits == 0)
            return u'\\' + QString(kind);
        bool ok = false;
        const char32_t code = m_rest.left(digits).toUInt(&ok, 16);
        m_failed = !ok || m_rest.size() < digits || code > QChar::LastValidCodePoint;
        m_rest = m_rest.mid(digits);
        if (m_failed)
            return {};
        return code > 0xffff ? QString::fromUcs4(&code, 1) : QString(QChar(char16_t(code)));
    }

    QStringView m_rest;
    bool m_failed = false;
};

} // namespace

std::optional<QJsonValue> parsePythonLiteral(QStringView text)
{
    return LiteralParser(text).whole();
}

} // namespace rubricator
