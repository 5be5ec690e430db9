#include "core/formats/input/encoding.h"

#include "core/model/error.h"
#include "core/model/limits.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QRegularExpression>
#include <QStringConverter>

#include <memory>
#include <uchardet/uchardet.h>

namespace rubricator {

namespace {

/// Whole lines from the first that is not UTF-8, up to a megabyte; empty when all of it is.
struct Doubt {
    QByteArray sample;
    qint64 line = 1;
    bool afterUtf8 = false; ///< Earlier lines had characters that only UTF-8 would spell so.
};

bool isAscii(QByteArrayView bytes)
{
    return std::ranges::all_of(bytes, [](char c) { return uchar(c) < 0x80; });
}

Doubt findDoubt(QIODevice &text)
{
    Doubt doubt;
    for (QByteArray piece; !(piece = text.read(limits::megabyte)).isEmpty();) {
        while (!text.atEnd() && piece.size() < limits::megabyte + 4 && (uchar(text.peek(1).front()) & 0xc0) == 0x80)
            piece += text.read(1);
        if (piece.isValidUtf8()) {
            doubt.line += piece.count('\n');
            doubt.afterUtf8 = doubt.afterUtf8 || !isAscii(piece);
            continue;
        }
        for (const QByteArray &line : piece.split('\n')) {
            const bool valid = line.isValidUtf8();
            doubt.line += int(valid && doubt.sample.isEmpty());
            // A few Chinese characters in GBK can happen to be valid UTF-8, but hardly as its three-byte forms.
            doubt.afterUtf8 |=
                valid &&
                std::ranges::any_of(
                    QString::fromUtf8(line),
                    [](QChar c) { return c.unicode() >= 0x2000 || (c.unicode() >= 0xc0 && c.unicode() <= 0xff); }) &&
                line.size() > 8;
            if (!isAscii(line) && (!valid || !doubt.sample.isEmpty()))
                doubt.sample += line + '\n';
        }
        break;
    }
    return doubt;
}

/// A few Chinese words in GBK can all be valid UTF-8 by chance. Read so, they mix alphabets as no real word does.
bool isGbkInDisguise(const QByteArray &bytes)
{
    if (std::ranges::any_of(bytes, [](char c) { return uchar(c) >= 0x80 && (uchar(c) < 0xa1 || uchar(c) > 0xdf); }))
        return false;
    const auto isOfAnAlphabet = [](QChar c) {
        return c.unicode() >= 0x80 && c.script() != QChar::Script_Common && c.script() != QChar::Script_Inherited;
    };
    const QString text = QString::fromUtf8(bytes);
    return std::ranges::adjacent_find(text, [&](QChar a, QChar b) {
               return isOfAnAlphabet(a) && isOfAnAlphabet(b) && a.script() != b.script();
           }) != text.end();
}

QByteArray guessOfUchardet(const QByteArray &sample)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), size_t(sample.size()));
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace

QByteArray detectEncoding(QIODevice &text)
{
    const QByteArray head = text.peek(512);
    if (const auto marked = QStringConverter::encodingForData(head))
        return QStringConverter::nameForEncoding(*marked);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < head.size(); ++i)
        zeros.at(size_t(i % 2)) += int(head[i] == 0);
    if (std::max(zeros[0], zeros[1]) > std::max<qsizetype>(1, 4 * std::min(zeros[0], zeros[1])))
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";

    const bool disguised = text.size() <= limits::megabyte && isGbkInDisguise(text.peek(text.size()));
    const Doubt doubt = findDoubt(text);
    if (doubt.sample.isEmpty())
        return disguised ? "GB18030" : "UTF-8";
    // A short file is too little for uchardet. Western accents stand alone among plain letters; Chinese comes in pairs.
    static const QRegularExpression pairs(R"([\xa1-\xa9\xb0-\xf7][\xa1-\xfe])");
    static const QRegularExpression runs(R"([\x80-\xff]{3,})");
    const QString bytes = QString::fromLatin1(doubt.sample);
    const auto high = [](const QString &part) {
        return std::ranges::count_if(part, [](QChar c) { return c.unicode() >= 0x80; });
    };
    const auto unpaired = high(QString(bytes).remove(pairs));
    const auto alone = high(QString(bytes).remove(runs));
    const QByteArray guess = guessOfUchardet(doubt.sample);
    const bool otherScript =
        QByteArrayList{"BIG5", "SHIFT_JIS", "EUC-JP", "EUC-KR", "UHC"}.contains(guess) && high(bytes) > 100;
    if (!doubt.afterUtf8 && !otherScript &&
        (unpaired * 50 <= high(bytes) || (guess == "GB18030" && alone * 2 < high(bytes))))
        return "GB18030";
    if (!doubt.afterUtf8 && !otherScript && alone * 5 >= high(bytes) * 4)
        return "windows-1252";
    throw Error(Tr::tr("line %1: the text here is not UTF-8, and its encoding is unclear. Save the file again as "
                       "UTF-8, or name the encoding (--encoding).")
                    .arg(doubt.line));
}

QStringList commonEncodings()
{
    return {"UTF-8",  "GB18030",      "windows-1252", "Big5",     "Shift_JIS",
            "EUC-KR", "windows-1250", "windows-1251", "macintosh"};
}

} // namespace rubricator
