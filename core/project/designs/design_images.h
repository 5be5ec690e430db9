#pragma once

#include "core/model/design.h"
#include "core/project/use_case.h"

#include <QImage>

namespace rubricator {

class BitmapCache;

/// Decoded layers, for the requests below to share.
std::shared_ptr<BitmapCache> makeBitmapCache();

/// A picture at full size and halved again and again, so that any zoom draws from one near its own size.
struct Pyramid {
    explicit Pyramid(const QImage &full = {});
    std::vector<QImage> levels;
};

struct RenderDesign {
    Design design;
    std::shared_ptr<BitmapCache> bitmaps;
    bool fromLayers = false; ///< Even when it came with a picture, as long as they can all be painted.

    std::shared_ptr<const Pyramid> operator()(Store &store) const;
};

/// One for each design, which is null if it cannot be shown.
struct RenderThumbnails {
    std::vector<Id<Design>> designs;
    std::shared_ptr<BitmapCache> bitmaps;

    std::vector<QImage> operator()(Store &store) const;
};

} // namespace rubricator
