#pragma once

#include <QFile>
#include <QStringDecoder>

#include <optional>

namespace rubricator {

/// A text file as pieces of UTF-8, whatever Unicode encoding its byte-order mark names.
class TextStream
{
public:
    explicit TextStream(const QString &path);

    /// Empty at the end.
    QByteArray next();
    double fractionRead() const { return double(m_file.pos()) / double(std::max<qint64>(1, m_file.size())); }

private:
    QFile m_file;
    std::optional<QStringDecoder> m_decoder;
};

/// Throws, saying how to save the file, unless the bytes are UTF-8.
QString fromUtf8Strictly(const QByteArray &bytes);

} // namespace rubricator
