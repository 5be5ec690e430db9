#pragma once

#include <QByteArray>
#include <QImage>

namespace rubricator {

/// Encoded pixels that look the same in every program: PNG or JPEG, upright, in sRGB, 8 bits a channel.
/// The window, the judges and the exports all use these bytes.
struct Picture {
    QByteArray bytes;
    QSize size;
    QTransform toUpright; ///< From fractions of the pixels as the original stored them to fractions of these.
};

/// Whether bytes that start like this are in an image format that can be read.
bool looksLikePicture(const QByteArray &head);

/// Keeps the bytes when they already are such a picture, and converts them otherwise. Throws with the cause.
Picture normalisedPicture(const QByteArray &bytes);

/// Shrunk to fit `bounds` when those are given, never enlarged. Throws with the cause.
QImage decodePicture(const QByteArray &bytes, QSize bounds = {});

QByteArray encodePng(const QImage &image);
QByteArray encodeJpeg(const QImage &image, int quality);

/// The picture itself when it fits `bounds`, or else a smaller copy.
Picture pictureWithin(const QByteArray &bytes, QSize bounds);

/// "png" or "jpg".
QString pictureSuffix(const QByteArray &bytes);
QString pictureMimeType(const QByteArray &bytes);

} // namespace rubricator
