#include "core/design/perturb/scene.h"

#include "core/design/colour.h"
#include "core/design/geometry.h"
#include "core/model/error.h"

#include <QPainter>

#include <map>

namespace rubricator {

namespace {

bool fillsCanvas(const QRectF &box, QSize canvas)
{
    return area(box & QRectF(QPointF(), QSizeF(canvas))) >= 0.85 * canvas.width() * canvas.height();
}

/// Samples a grid over the element, and over what lies below it at the same points.
void measure(Scene::Part &part, const Element &element, const QImage &pixels, const QImage &below, QSize canvas)
{
    constexpr int grid = 96;
    const double belowScale = double(below.width()) / canvas.width();
    const QTransform place = QTransform()
                                 .translate(element.rect().center().x(), element.rect().center().y())
                                 .rotate(element.angle)
                                 .scale(element.width, element.height);
    std::map<QRgb, std::pair<int, QRgb>> shades;
    std::array<double, 3> behind{};
    int inked = 0;
    for (int i = 0; i < grid * grid; ++i) {
        const int row = i / grid;
        const QPointF at((i % grid + 0.5) / grid, (row + 0.5) / grid);
        const QColor own = pixels.pixelColor(int(at.x() * pixels.width()), int(at.y() * pixels.height()));
        const QPoint under = (place.map(at - QPointF(0.5, 0.5)) * belowScale).toPoint();
        if (own.alpha() < 100 || !below.rect().contains(under))
            continue;
        ++inked;
        auto &shade = shades[own.rgb() & 0xf0f0f0];
        shade = {shade.first + 1, own.rgb()};
        const QColor other = below.pixelColor(under);
        behind = {behind[0] + other.red(), behind[1] + other.green(), behind[2] + other.blue()};
        part.vividness += chroma(own);
    }
    part.shown = inked > 0;
    if (!part.shown)
        return;
    part.colour = QColor(
        std::ranges::max_element(shades, {}, [](const auto &shade) { return shade.second.first; })->second.second);
    part.behind = QColor(int(behind[0] / inked), int(behind[1] / inked), int(behind[2] / inked));
    part.vividness /= inked;
    part.ink = area(element.rect()) * inked / (grid * grid) / canvas.width() / canvas.height();
    part.weight = part.ink * element.opacity * (0.2 + std::abs(luma(part.colour) - luma(part.behind)));
}

double tallestLine(const QImage &pixels)
{
    int tallest = 0;
    for (const auto &[first, end] : inkRuns(pixels, Qt::Vertical))
        tallest = std::max(tallest, end - first);
    return tallest;
}

} // namespace

Scene::Scene(Design source, QHash<QString, QImage> decoded, std::vector<QImage> donorGraphics)
    : design(std::move(source)), bitmaps(std::move(decoded)), donors(std::move(donorGraphics))
{
    if (design.elements.empty())
        throw Error(Tr::tr("“%1” is a flat picture. Only a design with layers can be perturbed.").arg(design.name),
                    Error::Inapplicable);
    const Bitmaps lookUp = [this](const QString &hash) { return bitmaps.value(hash); };
    QImage below(design.size().scaled(400, 400, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
    below.fill(Qt::white);
    for (const Element &element : design.elements) {
        if (!element.hidden && !canPaint(element))
            throw Error(Tr::tr("Some layers of “%1” came without their images, so it cannot be drawn faithfully.")
                            .arg(design.name),
                        Error::Inapplicable);
        Part &part = parts.emplace_back(Part{boundsOf(element)});
        const QImage pixels = element.hidden || element.opacity <= 0.02 ? QImage() : elementPixels(element, lookUp);
        if (pixels.isNull())
            continue;
        measure(part, element, pixels, below, design.size());
        part.text = element.kind == ElementKind::Text;
        part.backdrop = !part.text && fillsCanvas(part.box, design.size());
        part.graphic = !part.text && !part.backdrop && !element.image.isEmpty();
        if (part.text)
            part.textSize = element.fontSize > 0 ? element.fontSize : tallestLine(pixels);

        QPainter painter(&below);
        painter.scale(double(below.width()) / design.width, double(below.width()) / design.width);
        painter.translate(element.rect().center());
        painter.rotate(element.angle);
        painter.setOpacity(element.opacity);
        painter.drawImage(element.rect().translated(-element.rect().center()), pixels);
    }
}

std::vector<size_t> Scene::where(const std::function<bool(size_t)> &wanted, double Part::*rank) const
{
    std::vector<size_t> found;
    for (size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].shown && wanted(i))
            found.push_back(i);
    }
    std::ranges::stable_sort(found, std::greater(), [&](size_t i) { return parts[i].*rank; });
    return found;
}

std::vector<std::pair<int, int>> inkRuns(const QImage &image, Qt::Orientation along)
{
    const QImage alpha = image.convertedTo(QImage::Format_Alpha8);
    std::vector<bool> inked(size_t(along == Qt::Vertical ? image.height() : image.width()) + 1);
    for (int y = 0; y < alpha.height(); ++y) {
        const uchar *line = alpha.constScanLine(y);
        for (int x = 0; x < alpha.width(); ++x) {
            if (line[x] > 0)
                inked[size_t(along == Qt::Vertical ? y : x)] = true;
        }
    }
    std::vector<std::pair<int, int>> runs;
    for (size_t i = 0; i < inked.size(); ++i) {
        if (inked[i] && (i == 0 || !inked[i - 1]))
            runs.emplace_back(i, i);
        if (inked[i])
            runs.back().second = int(i) + 1;
    }
    return runs;
}

const Element *mainGraphic(const Design &design)
{
    const Element *largest = nullptr;
    for (const Element &element : design.elements) {
        const bool picture = element.kind == ElementKind::Image && !element.image.isEmpty() && !element.hidden &&
                             !fillsCanvas(element.rect(), design.size());
        if (picture && (!largest || area(element.rect()) > area(largest->rect())))
            largest = &element;
    }
    return largest;
}

} // namespace rubricator
