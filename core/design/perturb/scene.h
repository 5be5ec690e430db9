#pragma once

#include "core/design/render.h"

namespace rubricator {

/// A layered design with its bitmaps decoded, and what operators need to know of each element to choose with sense.
class Scene
{
public:
    struct Part {
        QRectF box;
        bool shown = false;
        bool backdrop = false; ///< It fills the canvas.
        bool text = false;
        bool graphic = false; ///< A bitmap that is neither text nor backdrop.
        QColor colour;        ///< The commonest among its own pixels.
        QColor behind;        ///< The mean of what those pixels cover.
        double ink = 0;       ///< The share of the canvas that it paints.
        double vividness = 0; ///< Its mean chroma.
        double weight = 0;    ///< Ink, by how much it stands out.
        double textSize = 0;
    };

    /// `donors` are graphics from other designs. Throws when some layer has nothing to paint it with.
    Scene(Design source, QHash<QString, QImage> decoded, std::vector<QImage> donorGraphics);

    /// The shown elements that `wanted` accepts, the highest `rank` first.
    std::vector<size_t> where(const std::function<bool(size_t)> &wanted, double Part::*rank = &Part::weight) const;
    bool isForeground(size_t index) const { return parts[index].shown && !parts[index].backdrop; }
    QRectF canvas() const { return {QPointF(), QSizeF(design.size())}; }

    Design design;
    QHash<QString, QImage> bitmaps;
    std::vector<QImage> donors;
    std::vector<Part> parts;
};

/// The runs of rows, or of columns, that hold any ink: [first, end).
std::vector<std::pair<int, int>> inkRuns(const QImage &image, Qt::Orientation along);

/// The largest picture of a design that is not its backdrop; null when it has none.
const Element *mainGraphic(const Design &design);

} // namespace rubricator
