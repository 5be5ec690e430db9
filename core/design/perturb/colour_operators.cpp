#include "core/design/perturb/draft.h"

#include <cmath>

namespace rubricator {

namespace {

double hueGap(double from, double to)
{
    return std::remainder(to - from, 360);
}

std::vector<size_t> colouredForeground(const Scene &scene)
{
    return scene.where([&](size_t i) { return scene.isForeground(i) && scene.parts[i].vividness > 0.12; });
}

/// The large coloured areas, which set the mood.
std::vector<size_t> dominantColours(const Scene &scene)
{
    const auto presence = [&](size_t i) { return std::min(scene.parts[i].ink, 0.25) * scene.parts[i].vividness; };
    std::vector<size_t> found = scene.where([&](size_t i) { return scene.parts[i].vividness > 0.08; });
    std::ranges::stable_sort(found, std::greater(), presence);
    const double leading = found.empty() ? 0 : presence(found.front());
    std::erase_if(found, [&](size_t i) { return presence(i) < 0.25 * leading; });
    return found;
}

std::vector<size_t> largestAreas(const Scene &scene)
{
    const std::vector<size_t> found = scene.where([](size_t) { return true; }, &Scene::Part::ink);
    return scene.where([&](size_t i) { return scene.parts[i].ink >= 0.5 * scene.parts[found.front()].ink; },
                       &Scene::Part::ink);
}

void clash(Draft &draft, size_t target)
{
    const auto distanceFromPalette = [&](int hue) {
        double nearest = 180;
        for (const Scene::Part &part : draft.scene.parts) {
            if (part.shown && chroma(part.colour) > 0.1)
                nearest = std::min(nearest, std::abs(hueGap(part.colour.hsvHue(), hue)));
        }
        return nearest;
    };
    int farthest = 0;
    for (int hue = 0; hue < 360; hue += 5)
        farthest = distanceFromPalette(hue) > distanceFromPalette(farthest) ? hue : farthest;
    const double turn =
        hueGap(std::max(0, draft.scene.parts[target].colour.hsvHue()), farthest) * draft.amount(0.22, 0.6, 1);
    const double garish = draft.exactly(0, 0.35, 0.8);
    // A clash that also faded into a light page would be two flaws.
    const double lightest = luma(draft.scene.parts[target].behind) > 0.6 ? 0.5 : 1;
    draft.recolour(target, [=](const QColor &colour) {
        const QColor turned = withHueTurned(colour, turn);
        const QColor pure = QColor::fromHsv(std::max(0, turned.hsvHue()), 255, std::max(turned.value(), 200)).toRgb();
        return mixed(turned, mixed(Qt::black, pure, std::min(1.0, lightest / luma(pure))),
                     garish * std::min(1.0, chroma(colour) * 5));
    });
}

std::vector<size_t> clearTexts(const Scene &scene)
{
    const auto standsOut = [&](size_t i) {
        return scene.isForeground(i) && contrastRatio(scene.parts[i].colour, scene.parts[i].behind) > 1.8;
    };
    const std::vector<size_t> texts = scene.where([&](size_t i) { return scene.parts[i].text && standsOut(i); });
    return texts.empty() ? scene.where(standsOut) : texts;
}

void sink(Draft &draft, size_t target)
{
    const Scene::Part &part = draft.scene.parts[target];
    const double from = contrastRatio(part.colour, part.behind);
    const double wanted = std::min(std::pow(from, draft.amount(0.7, 0.42, 0.16)), draft.exactly(3.5, 2, 1.3));
    double share = 0;
    while (share < 1 && contrastRatio(mixed(part.colour, part.behind, share), part.behind) > wanted)
        share += 0.01;
    draft.recolour(target, [&](const QColor &colour) { return mixed(colour, part.behind, share); });
    ElementChange &change = draft.changes.back();
    change.from += QString(" (%1:1)").arg(from, 0, 'f', 1);
    change.to += QString(" (%1:1)").arg(contrastRatio(mixed(part.colour, part.behind, share), part.behind), 0, 'f', 1);
}

QColor greyOf(const QColor &colour)
{
    const int grey = qRound(luma(colour) * 255);
    return {grey, grey, grey};
}

void desaturate(Draft &draft, size_t target)
{
    draft.recolour(target, [share = std::min(1.0, draft.amount(0.25, 0.58, 0.9))](const QColor &colour) {
        return mixed(colour, greyOf(colour), share);
    });
}

void muddy(Draft &draft, size_t target)
{
    draft.recolour(target, [share = draft.amount(0.18, 0.45, 0.8)](const QColor &colour) {
        return mixed(colour, mixed(greyOf(colour), QColor(0x6b5b33), 0.55), share);
    });
}

void invertWarmth(Draft &draft, size_t target)
{
    const int hue = std::max(0, draft.scene.parts[target].colour.hsvHue());
    const bool warm = std::abs(hueGap(hue, 30)) < 90;
    const double turn = hueGap(hue, warm ? 210 : 15) * draft.amount(0.1, 0.5, 1);
    draft.recolour(target, [turn](const QColor &colour) { return withHueTurned(colour, turn); });
}

void invertLightness(Draft &draft, size_t target)
{
    const bool light = luma(draft.scene.parts[target].colour) > 0.45;
    const double share = draft.amount(0.09, 0.3, 0.55);
    draft.recolour(target, [=](const QColor &colour) {
        return mixed(colour, light ? QColor(0x0c0e1c) : QColor(Qt::white), share);
    });
}

} // namespace

std::vector<Operator> colourOperators()
{
    const QString coloured = Tr::tr("a large area that is not grey");
    return {
        {"hue", "color-harmony", Tr::tr("Move its hue off the palette"), Tr::tr("a coloured element"),
         colouredForeground, clash},
        {"sink", "color-contrast", Tr::tr("Fade it toward the colour behind"),
         Tr::tr("text that stands out from the colour behind it"), clearTexts, sink},
        {"desaturate", "color-appeal", Tr::tr("Drain its colour"), coloured, dominantColours, desaturate},
        {"muddy", "color-appeal", Tr::tr("Muddy its colour"), coloured, dominantColours, muddy},
        {"warmth", "color-psychology", Tr::tr("Turn warm to cold, or cold to warm"), coloured, dominantColours,
         invertWarmth},
        {"lightness", "color-psychology", Tr::tr("Turn light to dark, or dark to light"),
         Tr::tr("one of the largest areas"), largestAreas, invertLightness},
    };
}

} // namespace rubricator
