#include "core/design/geometry.h"
#include "core/design/perturb/draft.h"
#include "core/design/picture.h"

#include <QPainter>

namespace rubricator {

namespace {

std::vector<size_t> graphics(const Scene &scene)
{
    const std::vector<size_t> all = scene.where([&](size_t i) { return scene.parts[i].graphic; }, &Scene::Part::ink);
    return scene.where(
        [&](size_t i) { return scene.parts[i].graphic && scene.parts[i].ink >= 0.08 * scene.parts[all.front()].ink; },
        &Scene::Part::ink);
}

std::vector<size_t> replaceableGraphics(const Scene &scene)
{
    return scene.donors.empty() ? std::vector<size_t>() : graphics(scene);
}

/// The bitmap with pixels that each cover `coarseness` thousandths of the canvas's longer side.
QImage coarsened(const Draft &draft, size_t index, double coarseness)
{
    const double pixel = coarseness * std::max(draft.scene.design.width, draft.scene.design.height) / 1000;
    const QImage source = draft.pixels(index);
    return source.scaled(
        (draft.elements[index].rect().size() / pixel).toSize().boundedTo(source.size()).expandedTo({4, 4}),
        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString sizeText(QSize size)
{
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

void downsample(Draft &draft, size_t target)
{
    const QImage coarse = coarsened(draft, target, draft.amount(2.6, 6, 13));
    draft.change(target, "resolution", sizeText(draft.pixels(target).size()), sizeText(coarse.size()),
                 [&](Element &element) { element.image = draft.keep(coarse); });
}

void damage(Draft &draft, size_t target)
{
    const int quality = int(draft.exactly(18, 8, 3));
    const QImage source = coarsened(draft, target, draft.amount(1.2, 2, 3.4));
    // JPEG has no alpha: the picture is damaged as it looks in place, and then cut out again a little wide.
    QImage flat(source.size(), QImage::Format_RGB32);
    flat.fill(draft.scene.parts[target].behind);
    QPainter(&flat).drawImage(0, 0, source);
    QImage damaged = decodePicture(encodeJpeg(flat, quality)).convertedTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&damaged);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, source);
    painter.end();
    draft.change(target, "jpeg_quality", "100", QString::number(quality),
                 [&](Element &element) { element.image = draft.keep(damaged); });
}

void stretch(Draft &draft, size_t target)
{
    // Squashing one way, rather than growing the other, keeps it off its neighbours.
    const double factor = 1 / (1 + draft.amount(0.12, 0.4, 0.95));
    const bool narrower = draft.eitherSign() > 0;
    draft.scale(target, narrower ? factor : 1, narrower ? 1 : factor, draft.elements[target].rect().center());
}

void replace(Draft &draft, size_t target)
{
    // A stranger in the design's own colour is the harder to notice.
    const size_t donor = draft.random.below(draft.scene.donors.size());
    const QColor own = draft.scene.parts[target].colour;
    const double disguise = draft.exactly(0.75, 0.4, 0);
    QRectF box = draft.elements[target].rect();
    const QPointF centre = box.center();
    box.setSize(
        QSizeF(draft.scene.donors[donor].size()).scaled(box.size(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    box.moveCenter(centre);
    box.moveTopLeft(box.topLeft().toPoint());
    const QImage fitted =
        draft.scene.donors[donor].scaled(box.size().toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage stranger = recoloured(fitted, [&](const QColor &colour) {
        return mixed(colour, mixed(own, luma(colour) > 0.5 ? Qt::white : Qt::black, std::abs(luma(colour) - 0.5)),
                     disguise);
    });
    draft.change(target, "picture", "own", "from another design", [&](Element &element) {
        element.image = draft.keep(stranger);
        element.setRect(box);
    });
}

} // namespace

std::vector<Operator> graphicOperators()
{
    const QString picture = Tr::tr("a picture that is neither text nor the background");
    return {
        {"downsample", "graphic-quality", Tr::tr("Blur it by losing pixels"), picture, graphics, downsample},
        {"jpeg", "graphic-quality", Tr::tr("Add JPEG damage"), picture, graphics, damage},
        {"stretch", "graphic-quality", Tr::tr("Stretch it out of shape"), picture, graphics, stretch},
        {"replace", "graphic-relevance", Tr::tr("Swap in another design's picture"),
         Tr::tr("a picture, and another layered design that has one"), replaceableGraphics, replace},
    };
}

} // namespace rubricator
