#pragma once

#include "core/design/render.h"
#include "core/model/error.h"

#include <QCache>

#include <mutex>

namespace rubricator {

class Store;

/// Decoded layers, kept for as long as there is room. Safe to share between threads.
class BitmapCache
{
public:
    /// `read` gives the stored bytes of one that is not held.
    QImage get(const QString &hash, const std::function<QByteArray()> &read);
    /// For use on the store's thread.
    Bitmaps from(Store &store);

private:
    std::mutex m_mutex;
    QCache<QString, QImage> m_images{qsizetype(96) << 20};
};

/// A design as it is seen, judged and exported; shrunk to fit `bounds` if those are given. Null for a missing image.
QImage designImage(Store &store, const Design &design, BitmapCache &cache, QSize bounds = {});

/// The same, as PNG or JPEG.
QByteArray designBytes(Store &store, const Design &design, BitmapCache &cache);

} // namespace rubricator
