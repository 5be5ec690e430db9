#include "core/model/erasure.h"

#include <algorithm>
#include <numeric>

namespace rubricator {

namespace {

constexpr int maxEscapeDepth = 4;

/// A text, and where each of its characters began in the original. The last entry of `starts` is the original's end.
struct MappedText {
    QString text;
    std::vector<qsizetype> starts;

    void append(QStringView characters, qsizetype start)
    {
        text += characters;
        starts.insert(starts.end(), size_t(characters.size()), start);
    }
};

MappedText unmapped(const QString &text)
{
    MappedText mapped{text, std::vector<qsizetype>(size_t(text.size()) + 1)};
    std::iota(mapped.starts.begin(), mapped.starts.end(), 0);
    return mapped;
}

/// The character that the escape at the start of `rest` stands for, and the escape's length.
std::pair<QChar, qsizetype> readEscape(QStringView rest)
{
    for (const auto &[letter, digits] : {std::pair(u'u', 4), {u'x', 2}}) {
        bool isHex = false;
        const ushort code = rest.mid(2, digits).toUShort(&isHex, 16);
        if (rest[1] == letter && isHex && rest.size() >= 2 + digits)
            return {QChar(code), 2 + digits};
    }
    return {QStringView(u"nrtf").contains(rest[1]) ? QChar(u' ') : rest[1], 2};
}

MappedText unescaped(const MappedText &escaped)
{
    MappedText plain;
    for (qsizetype at = 0; at < escaped.text.size();) {
        const QStringView rest = QStringView(escaped.text).sliced(at);
        const auto [character, length] =
            rest[0] == u'\\' && rest.size() > 1 ? readEscape(rest) : std::pair(rest[0], qsizetype(1));
        plain.append({&character, 1}, escaped.starts[size_t(at)]);
        at += length;
    }
    plain.starts.push_back(escaped.starts.back());
    return plain;
}

/// The form in which phrases are compared. Fingerprints are stored, so it must never change.
MappedText folded(const MappedText &original)
{
    MappedText result;
    const QString &text = original.text;
    for (qsizetype at = 0, end = 0; at < text.size(); at = end) {
        const bool isSpace = text[at].isSpace();
        for (end = at + 1; end < text.size(); ++end) {
            if (isSpace ? !text[end].isSpace() : !text[end].isMark() && !text[end].isLowSurrogate())
                break;
        }
        const qsizetype start = original.starts[size_t(at)];
        if (isSpace)
            result.append(u" ", start);
        else if (std::ranges::count(apostrophes, char32_t(text[at].unicode())) > 0)
            result.append(u"'", start);
        else if (const QChar lower = text[at].toLower(); end == at + 1 && lower.unicode() < 0x80)
            result.append({&lower, 1}, start);
        else
            result.append(text.sliced(at, end - at).normalized(QString::NormalizationForm_C).toCaseFolded(), start);
    }
    result.starts.push_back(original.starts.back());
    return result;
}

Id<Fingerprint> digestOfPhrase(Hasher salted, QStringView phrase)
{
    return salted.addBytes({reinterpret_cast<const char *>(phrase.data()), phrase.size() * 2}).id<Fingerprint>();
}

} // namespace

Fingerprint fingerprintOf(const QString &phrase, Id<Erasure> erasure)
{
    const QString form = folded(unmapped(phrase.trimmed())).text;
    return {int(form.size()), digestOfPhrase(Hasher().add(erasure), form)};
}

QString Censor::text(const QString &original)
{
    // A mark is never itself taken for a phrase.
    if (!m_erasure.mark.isEmpty() && original.contains(m_erasure.mark)) {
        QStringList pieces = original.split(m_erasure.mark);
        for (QString &piece : pieces)
            piece = text(piece);
        return pieces.join(m_erasure.mark);
    }

    const Hasher salted = Hasher().add(m_erasure.id);
    std::vector<std::pair<qsizetype, qsizetype>> spans;
    MappedText reading = unmapped(original);
    for (int depth = 0; depth <= maxEscapeDepth; ++depth) {
        const MappedText form = folded(reading);
        for (size_t i = 0; i < m_erasure.phrases.size(); ++i) {
            const auto [length, digest] = m_erasure.phrases[i];
            for (qsizetype at = 0; length > 0 && at + length <= form.text.size(); ++at) {
                if (digestOfPhrase(salted, QStringView(form.text).sliced(at, length)) != digest)
                    continue;
                m_found.insert(i);
                spans.emplace_back(form.starts[size_t(at)], form.starts[size_t(at + length)]);
            }
        }
        if (!reading.text.contains(u'\\'))
            break;
        reading = unescaped(reading);
    }
    if (spans.empty())
        return original;

    std::ranges::sort(spans);
    QString censored;
    qsizetype done = 0;
    for (const auto &[start, end] : spans) {
        if (start >= done)
            censored += original.sliced(done, start - done) + m_erasure.mark;
        done = std::max(done, end);
    }
    return censored + original.sliced(done);
}

QJsonValue Censor::json(const QJsonValue &original, bool imported)
{
    static const QStringList notText{"role",     "hash",  "id",       "rubric",  "parent",
                                     "origin",   "task",  "author",   "rule",    "criterion",
                                     "category", "check", "position", "wording", "created"};
    if (original.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : original.toArray())
            items.append(json(item, imported));
        return items;
    }
    if (original.isObject()) {
        const QJsonObject members = original.toObject();
        QJsonObject censored;
        for (auto member = members.begin(); member != members.end(); ++member) {
            QString key = imported ? text(member.key()) : member.key();
            while (key != member.key() && (censored.contains(key) || members.contains(key)))
                key += u'*';
            const bool isText = imported || !notText.contains(key);
            censored.insert(key, isText ? json(*member, imported || key == u"extra") : QJsonValue(*member));
        }
        return censored;
    }
    const QString words = original.isDouble() && imported ? formatNumber(original.toDouble()) : original.toString();
    const QString censored = text(words);
    return censored == words ? original : QJsonValue(censored);
}

} // namespace rubricator
