#include "core/design/geometry.h"
#include "core/design/perturb/draft.h"

#include <cmath>

namespace rubricator {

namespace {

std::vector<size_t> foreground(const Scene &scene)
{
    return scene.where([&](size_t i) { return scene.isForeground(i); });
}

/// Words on a badge or a band go last: moving them off it would be a flaw of contrast rather than of layout.
std::vector<size_t> freeStandingFirst(const Scene &scene, std::vector<size_t> targets)
{
    const QColor page = scene.parts.front().backdrop ? scene.parts.front().colour : QColor(Qt::white);
    std::ranges::stable_partition(targets, [&](size_t i) { return contrastRatio(scene.parts[i].behind, page) < 1.5; });
    return targets;
}

std::vector<size_t> heavyElements(const Scene &scene)
{
    const std::vector<size_t> all = foreground(scene);
    return scene.where([&](size_t i) {
        return scene.isForeground(i) && scene.parts[i].weight >= 0.4 * scene.parts[all.front()].weight;
    });
}

/// Toward the side where the design already leans, or either when it is centred.
double heavierSide(Draft &draft)
{
    double moment = 0;
    double weight = 0;
    for (const size_t i : foreground(draft.scene)) {
        moment +=
            draft.scene.parts[i].weight * (draft.scene.parts[i].box.center().x() / draft.scene.design.width - 0.5);
        weight += draft.scene.parts[i].weight;
    }
    return std::abs(moment) > 0.04 * weight ? std::copysign(1, moment) : draft.eitherSign();
}

/// A move sideways that never pushes words off the canvas.
QPointF sideways(const Scene &scene, size_t index, double by)
{
    return scene.parts[index].text ? QPointF(limitedOffset(scene.parts[index].box, {by, 0}, scene.canvas()).x(), 0)
                                   : QPointF(by, 0);
}

void push(Draft &draft, size_t target)
{
    const Scene &scene = draft.scene;
    const QPointF farthest = sideways(scene, target, heavierSide(draft) * 0.34 * scene.design.width);
    draft.move(target, farthest * std::min(1.0, draft.amount(0.14, 0.48, 1)));
}

std::vector<size_t> heavyPictures(const Scene &scene)
{
    return scene.where(
        [&](size_t i) { return scene.isForeground(i) && !scene.parts[i].text && scene.parts[i].ink > 0.01; });
}

void enlarge(Draft &draft, size_t target)
{
    // It grows to one side, and away from the middle of the page, where the words usually are.
    const QRectF box = draft.scene.parts[target].box;
    const double factor = 1 + draft.amount(0.07, 0.22, 0.5);
    draft.scale(target, factor, factor,
                {heavierSide(draft) > 0 ? box.left() : box.right(),
                 box.center().y() < draft.scene.canvas().center().y() ? box.bottom() : box.top()});
}

double coveredShare(const Scene &scene, size_t upper, size_t lower)
{
    return area(scene.parts[upper].box & scene.parts[lower].box) / area(scene.parts[upper].box);
}

std::vector<size_t> elementsOver(const Scene &scene, size_t lower)
{
    return scene.where(
        [&](size_t i) { return i > lower && scene.isForeground(i) && coveredShare(scene, i, lower) > 0.05; });
}

std::vector<size_t> overlappedElements(const Scene &scene)
{
    return scene.where([&](size_t i) { return scene.isForeground(i) && !elementsOver(scene, i).empty(); });
}

void reorder(Draft &draft, size_t target)
{
    // It passes the first of those over it, about half of them, or all.
    std::vector<size_t> over = elementsOver(draft.scene, target);
    std::ranges::sort(over);
    draft.raiseAbove(target, over[size_t(draft.exactly(0, 0.5, 1) * double(over.size() - 1))]);
}

/// The nearest element straight above or below, and the signed gap to it.
std::optional<std::pair<size_t, double>> neighbourOf(const Scene &scene, size_t index, int onlySide = 0)
{
    std::optional<std::pair<size_t, double>> nearest;
    const QRectF box = scene.parts[index].box;
    for (const size_t i : foreground(scene)) {
        const QRectF other = scene.parts[i].box;
        double gap = 0;
        if (other.top() >= box.bottom())
            gap = other.top() - box.bottom();
        else if (other.bottom() <= box.top())
            gap = other.bottom() - box.top();
        const bool inLine = std::min(box.right(), other.right()) - std::max(box.left(), other.left()) >
                            0.3 * std::min(box.width(), other.width());
        if (inLine && std::abs(gap) > 0.008 * scene.design.height && gap * onlySide >= 0 &&
            (!nearest || std::abs(gap) < std::abs(nearest->second)))
            nearest = {i, gap};
    }
    return nearest;
}

std::vector<size_t> textWithNeighbours(const Scene &scene)
{
    const std::vector<size_t> found =
        freeStandingFirst(scene, scene.where([&](size_t i) { return scene.parts[i].text && neighbourOf(scene, i); }));
    return found.empty() ? scene.where([&](size_t i) { return scene.isForeground(i) && neighbourOf(scene, i); })
                         : std::vector(found);
}

void overlap(Draft &draft, size_t target)
{
    const auto [other, gap] = *neighbourOf(draft.scene, target);
    const double depth = std::min(draft.scene.parts[target].box.height(), draft.scene.parts[other].box.height()) *
                         draft.amount(0.1, 0.45, 0.9);
    draft.move(target, {0, gap + std::copysign(depth, gap)});
}

void crowd(Draft &draft, size_t target)
{
    // Its neighbours close in on it: the nearer one, and from medium on both.
    const double closed = std::min(1.0, draft.amount(0.55, 0.8, 1.1));
    const auto nearest = *neighbourOf(draft.scene, target);
    draft.move(nearest.first, {0, -nearest.second * closed});
    if (const auto opposite = neighbourOf(draft.scene, target, nearest.second > 0 ? -1 : 1);
        opposite && draft.severity != Severity::Mild)
        draft.move(opposite->first, {0, -opposite->second * closed});
}

double sideMargin(const Scene &scene, size_t index)
{
    return std::min(scene.parts[index].box.left(), scene.design.width - scene.parts[index].box.right());
}

std::vector<size_t> wideElements(const Scene &scene)
{
    return scene.where([&](size_t i) {
        return scene.isForeground(i) && sideMargin(scene, i) > 0.03 * scene.design.width &&
               scene.parts[i].box.width() > 1.8 * sideMargin(scene, i);
    });
}

void grow(Draft &draft, size_t target)
{
    const QRectF box = draft.scene.parts[target].box;
    const double factor =
        1 + 2 * sideMargin(draft.scene, target) * std::min(1.0, draft.amount(0.35, 0.7, 1.1)) / box.width();
    draft.scale(target, factor, factor, box.center());
}

std::vector<size_t> alignedElements(const Scene &scene)
{
    const auto aligned = [&](size_t a, size_t b) {
        const QRectF first = scene.parts[a].box;
        const QRectF second = scene.parts[b].box;
        const double off = std::min({std::abs(first.left() - second.left()), std::abs(first.right() - second.right()),
                                     std::abs(first.center().x() - second.center().x())});
        return a != b && off <= 0.01 * scene.design.width;
    };
    return freeStandingFirst(
        scene, scene.where(
                   [&](size_t i) {
                       return scene.isForeground(i) && sideMargin(scene, i) > 0.02 * scene.design.width &&
                              scene.design.elements[i].angle == 0 &&
                              std::ranges::any_of(foreground(scene), [&](size_t other) { return aligned(i, other); });
                   },
                   &Scene::Part::textSize));
}

void shift(Draft &draft, size_t target)
{
    const double distance = draft.amount(0.018, 0.05, 0.12) * draft.scene.design.width * draft.eitherSign();
    const QPointF one = sideways(draft.scene, target, distance);
    const QPointF other = sideways(draft.scene, target, -distance);
    draft.move(target, std::abs(other.x()) > std::abs(one.x()) + 1 ? other : one);
}

void tilt(Draft &draft, size_t target)
{
    draft.turn(target, draft.amount(1.3, 3.5, 8) * draft.eitherSign());
}

} // namespace

std::vector<Operator> layoutOperators()
{
    const QString neighbour = Tr::tr("an element with another straight above or below it");
    const QString aligned = Tr::tr("an element that shares an edge or an axis with another");
    return {
        {"push", "layout-balance", Tr::tr("Push a heavy element aside"), Tr::tr("one of the heaviest elements"),
         heavyElements, push},
        {"enlarge", "layout-balance", Tr::tr("Enlarge a heavy element"), Tr::tr("a large picture or shape"),
         heavyPictures, enlarge},
        {"reorder", "layout-layering", Tr::tr("Bring a lower layer forward"), Tr::tr("an element that another lies on"),
         overlappedElements, reorder},
        {"overlap", "layout-layering", Tr::tr("Move it over its neighbour"), neighbour, textWithNeighbours, overlap},
        {"crowd", "layout-whitespace", Tr::tr("Close the gaps around it"), neighbour, textWithNeighbours, crowd},
        {"grow", "layout-whitespace", Tr::tr("Grow into the margin"),
         Tr::tr("a wide element with a margin on both sides"), wideElements, grow},
        {"shift", "layout-alignment", Tr::tr("Shift it out of line"), aligned, alignedElements, shift},
        {"tilt", "layout-alignment", Tr::tr("Tilt it"), aligned, alignedElements, tilt},
    };
}

} // namespace rubricator
