#include "tests/support/pictures.h"

#include "core/design/picture.h"
#include "core/stats/random.h"

#include <QPainter>

namespace rubricator {

QImage testPicture(QSize size, int seed)
{
    Random random{quint64(seed)};
    const auto colour = [&] { return QColor::fromHsv(int(random.below(360)), 150, 120 + int(random.below(130))); };
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    QLinearGradient wash(0, 0, size.width(), size.height());
    wash.setColorAt(0, colour());
    wash.setColorAt(1, colour());
    painter.fillRect(image.rect(), wash);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < 40; ++i) {
        painter.setBrush(colour());
        const double radius = random.between(0.01, 0.12) * size.width();
        painter.drawEllipse({random.between(0, size.width()), random.between(0, size.height())}, radius, radius);
    }
    return image;
}

QByteArray jpegWithOrientation(const QImage &stored, int orientation)
{
    const QByteArray exif = QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00") +
                            char(orientation) + QByteArray(6, '\0');
    return encodeJpeg(stored, 95).insert(2, exif);
}

double meanError(const QImage &a, const QImage &b)
{
    if (a.size() != b.size())
        return 255;
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            sum += std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) + std::abs(qBlue(p) - qBlue(q));
        }
    }
    return sum / 3 / a.width() / a.height();
}

} // namespace rubricator
