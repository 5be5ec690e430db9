#include "core/design/perturb/perturb.h"

#include "core/design/geometry.h"
#include "core/model/language.h"

namespace rubricator {

namespace {

/// How many pixels differ by more than the eye lets pass.
qint64 visibleDifferences(const QImage &a, const QImage &b)
{
    qint64 count = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto *first = reinterpret_cast<const QRgb *>(a.constScanLine(y));
        const auto *second = reinterpret_cast<const QRgb *>(b.constScanLine(y));
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = first[x];
            const QRgb q = second[x];
            count += int(p != q && std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                             std::abs(qBlue(p) - qBlue(q))}) > 8);
        }
    }
    return count;
}

void checkResult(const Draft &draft)
{
    const auto drop = [](const QString &reason) { throw Error(reason, Error::Inapplicable); };
    const QRectF canvas = draft.scene.canvas();
    const auto shareInside = [&](const Region &region) { return area(region.rect() & canvas) / area(region.rect()); };
    QRectF touched;
    for (const ElementChange &change : draft.changes) {
        if (shareInside(change.after) < 0.35 * shareInside(change.before))
            drop(Tr::tr("The element would leave the canvas."));
        touched |= (change.before.rect() | change.after.rect()) & canvas;
    }
    const QSize size = draft.scene.design.size();
    const QRect region = touched.toAlignedRect();
    const std::vector<Element> result = draft.result();
    const QImage after = renderElements(size, result, draft.bitmaps(), region);
    if (double(visibleDifferences(after, renderElements(size, draft.baseline, draft.bitmaps(), region))) <
        std::max(20.0, area(canvas) * 5e-5))
        drop(Tr::tr("The result would look the same as the original."));
    for (const ElementChange &change : draft.changes) {
        std::vector<Element> without = result;
        std::ranges::find(without, draft.elements[size_t(change.element)])->hidden = true;
        if (renderElements(size, without, draft.bitmaps(), region) == after)
            drop(Tr::tr("The element would be fully hidden."));
    }
}

} // namespace

const std::vector<Operator> &allOperators()
{
    return oncePerLanguage<[] {
        std::vector<Operator> all;
        for (const auto family : {layoutOperators, typeOperators, colourOperators, graphicOperators})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }>();
}

const Operator *operatorCalled(const QString &key)
{
    const auto found = std::ranges::find(allOperators(), key, &Operator::key);
    return found == allOperators().end() ? nullptr : &*found;
}

QString displayName(Severity severity)
{
    return std::array{Tr::tr("Mild"), Tr::tr("Medium"), Tr::tr("Strong")}.at(size_t(severity));
}

Draft perturb(const Scene &scene, const Recipe &recipe)
{
    const Operator *chosen = operatorCalled(recipe.operation);
    if (!chosen)
        throw Error(Tr::tr("There is no operator “%1”.").arg(recipe.operation), Error::Usage);
    const std::vector<size_t> targets = chosen->targets(scene);
    if (targets.empty() || (recipe.element && std::ranges::count(targets, *recipe.element) == 0))
        throw Error((targets.empty() ? Tr::tr("“%1” does not apply to this design. It needs %2.")
                                     : Tr::tr("“%1” does not apply to this layer. It needs %2."))
                        .arg(chosen->name, chosen->needs),
                    Error::Inapplicable);

    Draft draft(scene, recipe.severity, quint64(recipe.seed));
    // The lower of two draws favours the most telling targets, and still varies.
    const size_t first = draft.random.below(std::min<size_t>(targets.size(), 3));
    const size_t second = draft.random.below(std::min<size_t>(targets.size(), 3));
    chosen->apply(draft, recipe.element.value_or(targets[std::min(first, second)]));
    checkResult(draft);
    return draft;
}

QString describe(const ElementChange &change, const Design &source)
{
    const QHash<QString, QString> attributes{{"size", Tr::tr("size")},
                                             {"angle", Tr::tr("angle")},
                                             {"colour", Tr::tr("colour")},
                                             {"layer", Tr::tr("place in the stack")},
                                             {"letter_spacing", Tr::tr("letter spacing")},
                                             {"font", Tr::tr("font")},
                                             {"weight", Tr::tr("weight of type")},
                                             {"resolution", Tr::tr("resolution")},
                                             {"jpeg_quality", Tr::tr("JPEG quality")}};
    const auto index = size_t(change.element);
    const QString name = displayName(index < source.elements.size() ? source.elements[index] : Element(), index);
    if (const QPoint by = (change.after.rect().topLeft() - change.before.rect().topLeft()).toPoint();
        change.attribute == u"position") {
        QString way = by.y() < 0 ? Tr::tr("%1: moved %2 pixels up") : Tr::tr("%1: moved %2 pixels down");
        if (by.x() != 0)
            way = by.x() < 0 ? Tr::tr("%1: moved %2 pixels left") : Tr::tr("%1: moved %2 pixels right");
        return way.arg(name, QString::number(by.manhattanLength()));
    }
    if (change.attribute == u"picture")
        return Tr::tr("%1: replaced with a picture from another design").arg(name);
    return Tr::tr("%1: %2 from %3 to %4")
        .arg(name, attributes.value(change.attribute, change.attribute), change.from, change.to);
}

} // namespace rubricator
