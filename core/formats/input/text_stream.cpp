#include "core/formats/input/text_stream.h"

#include "core/model/error.h"

namespace rubricator {

TextStream::TextStream(const QString &path) : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("It cannot be read: %1").arg(m_file.errorString()), Error::Io);
    const auto encoding = QStringConverter::encodingForData(m_file.peek(4));
    if (encoding == QStringConverter::Utf8)
        m_file.skip(3);
    else if (encoding)
        m_decoder.emplace(*encoding);
}

QByteArray TextStream::next()
{
    const QByteArray bytes = m_file.read(qint64(256) * 1024);
    if (m_file.error() != QFile::NoError)
        throw Error(Tr::tr("It cannot be read: %1").arg(m_file.errorString()), Error::Io);
    return m_decoder ? QString(m_decoder->decode(bytes)).toUtf8() : bytes;
}

QString fromUtf8Strictly(const QByteArray &bytes)
{
    if (!bytes.isValidUtf8())
        throw Error(Tr::tr("The text is not in UTF-8. Save the file again with that encoding."));
    return QString::fromUtf8(bytes);
}

} // namespace rubricator
