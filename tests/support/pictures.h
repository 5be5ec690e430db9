#pragma once

#include <QImage>

namespace rubricator {

/// Soft colour with some detail, different for each seed, so that it encodes and decodes much as a real design does.
QImage testPicture(QSize size, int seed = 0);

/// A JPEG whose EXIF data says that it must be turned or mirrored to be upright.
QByteArray jpegWithOrientation(const QImage &stored, int orientation);

/// The mean difference of a channel, from 0 to 255.
double meanError(const QImage &a, const QImage &b);

} // namespace rubricator
