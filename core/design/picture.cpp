#include "core/design/picture.h"

#include "core/model/error.h"
#include "core/model/limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>

namespace rubricator {

namespace {

bool isJpeg(const QByteArray &bytes)
{
    return bytes.startsWith("\xff\xd8\xff");
}

bool isPng(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG");
}

/// Qt decodes a CMYK JPEG to RGB without saying so, and other programs show such a file differently.
bool isCmykJpeg(const QByteArray &bytes)
{
    const auto at = [&](qsizetype i) { return int(uchar(bytes[i])); };
    for (qsizetype i = 2; isJpeg(bytes) && i + 9 < bytes.size() && at(i) == 0xff;
         i += 2 + at(i + 2) * 256 + at(i + 3)) {
        if (at(i + 1) >= 0xc0 && at(i + 1) <= 0xc2)
            return at(i + 9) == 4;
    }
    return false;
}

class PictureReader
{
public:
    explicit PictureReader(const QByteArray &bytes)
    {
        static const bool raised = (QImageReader::setAllocationLimit(2048), true); // our own limit is in pixels
        Q_UNUSED(raised)
        if (!looksLikePicture(bytes))
            throw Error(Tr::tr("It is not a PNG, JPEG, WebP, TIFF or BMP image."));
        m_buffer.setData(bytes);
        reader.setDevice(&m_buffer);
        reader.setAutoTransform(true);
        const QSize size = reader.size();
        if (qint64(size.width()) * size.height() > limits::imagePixels)
            throw Error(
                Tr::tr("It has %1 × %2 pixels, and the limit is 200 megapixels.").arg(size.width()).arg(size.height()));
    }

    QImage read()
    {
        QImage image = reader.read();
        if (image.isNull())
            throw Error(Tr::tr("The image is damaged or incomplete (%1).").arg(reader.errorString()));
        return image;
    }

private:
    QBuffer m_buffer;

public:
    QImageReader reader;
};

QByteArray encode(const QImage &image, const char *format, int quality)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(image))
        throw Error(Tr::tr("The image could not be encoded (%1).").arg(writer.errorString()), Error::Io);
    return bytes;
}

Picture encodeLike(const QByteArray &original, const QImage &image)
{
    return {isJpeg(original) ? encodeJpeg(image, 95) : encodePng(image), image.size()};
}

} // namespace

bool looksLikePicture(const QByteArray &head)
{
    const bool bmp = head.startsWith("BM") && head.mid(6, 4) == QByteArray(4, '\0');
    return isPng(head) || isJpeg(head) || bmp || (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP") ||
           head.startsWith(QByteArrayView("II*\0", 4)) || head.startsWith(QByteArrayView("MM\0*", 4));
}

Picture normalisedPicture(const QByteArray &bytes)
{
    PictureReader source(bytes);
    const QImageIOHandler::Transformations turn = source.reader.transformation();
    const bool upright = turn == QImageIOHandler::TransformationNone;
    QImage image = source.read();
    const QColorSpace space = image.colorSpace();
    const bool srgb = !space.isValid() || (space.primaries() == QColorSpace::Primaries::SRgb &&
                                           space.transferFunction() == QColorSpace::TransferFunction::SRgb);
    const bool deep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    if ((isPng(bytes) || isJpeg(bytes)) && upright && srgb && !deep && !isCmykJpeg(bytes))
        return {bytes, image.size()};

    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (!srgb)
        image.convertToColorSpace(QColorSpace::SRgb);
    // A bare copy of the pixels leaves the profile and any text fields behind.
    Picture picture = encodeLike(
        bytes, QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format()));
    if (turn & QImageIOHandler::TransformationMirror)
        picture.toUpright *= QTransform(-1, 0, 0, 1, 1, 0);
    if (turn & QImageIOHandler::TransformationFlip)
        picture.toUpright *= QTransform(1, 0, 0, -1, 0, 1);
    if (turn & QImageIOHandler::TransformationRotate90)
        picture.toUpright *= QTransform(0, 1, -1, 0, 1, 0);
    return picture;
}

QImage decodePicture(const QByteArray &bytes, QSize bounds)
{
    PictureReader source(bytes);
    const QSize size = source.reader.size();
    if (bounds.isValid() && size.boundedTo(bounds) != size)
        source.reader.setScaledSize(size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = source.read();
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

QByteArray encodePng(const QImage &image)
{
    return encode(image, "png", 80); // light compression: several times faster, and a little larger
}

QByteArray encodeJpeg(const QImage &image, int quality)
{
    return encode(image, "jpeg", quality);
}

Picture pictureWithin(const QByteArray &bytes, QSize bounds)
{
    const QSize size = PictureReader(bytes).reader.size();
    return size.boundedTo(bounds) == size ? Picture{bytes, size} : encodeLike(bytes, decodePicture(bytes, bounds));
}

QString pictureSuffix(const QByteArray &bytes)
{
    return isJpeg(bytes) ? QString("jpg") : QString("png");
}

QString pictureMimeType(const QByteArray &bytes)
{
    return isJpeg(bytes) ? QString("image/jpeg") : QString("image/png");
}

} // namespace rubricator
