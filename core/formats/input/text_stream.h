#pragma once

#include <QByteArrayView>
#include <QStringEncoder>

#include <QIODevice>
#include <memory>

struct UConverter;

namespace rubricator {

/// Text in any encoding as bytes of UTF-8, one at a time or in runs, without a byte-order mark.
class TextStream
{
public:
    static constexpr int end = -1;

    TextStream(std::unique_ptr<QIODevice> source, const QByteArray &encoding);
    explicit TextStream(const QString &text);

    int peek() { return m_at < m_chunk.size() || refill() ? int(uchar(m_chunk.at(m_at))) : end; }
    /// What has been read ahead; empty only at the end.
    QByteArrayView ahead() { return peek() == end ? QByteArrayView() : QByteArrayView(m_chunk).sliced(m_at); }
    /// No more than there is ahead().
    void skip(qsizetype count = 1) { m_at += count; }
    double fractionRead() const { return double(m_source->pos()) / double(std::max<qint64>(1, m_source->size())); }

private:
    bool refill();
    QByteArray decode(const QByteArray &bytes);

    std::unique_ptr<QIODevice> m_source;
    QByteArray m_encoding;
    std::shared_ptr<UConverter> m_converter; ///< None for UTF-8.
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QByteArray m_chunk;
    qsizetype m_at = 0;
};

/// Throws, saying how to save the file, unless the bytes are UTF-8.
QString fromUtf8Strictly(const QByteArray &bytes);

} // namespace rubricator
