#include "core/jobs/design_pictures.h"

#include "core/design/picture.h"
#include "core/store/blobs.h"

namespace rubricator {

QImage BitmapCache::get(const QString &hash, const std::function<QByteArray()> &read)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const QImage *held = m_images.object(hash))
            return *held;
    }
    QImage image = decodePicture(read());
    const std::scoped_lock lock(m_mutex);
    m_images.insert(hash, new QImage(image), image.sizeInBytes());
    return image;
}

Bitmaps BitmapCache::from(Store &store)
{
    return [this, &store](const QString &hash) { return get(hash, [&] { return readBlob(store, hash); }); };
}

QImage designImage(Store &store, const Design &design, BitmapCache &cache, QSize bounds)
{
    if (!design.image.isEmpty())
        return decodePicture(readBlob(store, design.image), bounds);
    if (design.elements.empty())
        return {};
    const QImage whole = renderElements(design.size(), design.elements, cache.from(store));
    return bounds.isValid()
               ? whole.scaled(whole.size().boundedTo(bounds), Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : whole;
}

QByteArray designBytes(Store &store, const Design &design, BitmapCache &cache)
{
    if (!design.hasPicture())
        return {};
    return design.image.isEmpty() ? encodePng(designImage(store, design, cache)) : readBlob(store, design.image);
}

} // namespace rubricator
