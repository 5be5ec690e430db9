#include "core/design/benchmark/question_maker.h"

#include "core/design/geometry.h"
#include "core/stats/random.h"

namespace rubricator {

namespace {

constexpr size_t optionCount = 4;

/// Boxes of elements first, and then boxes of like size elsewhere, which shrink until there is room for them.
std::vector<Region> wrongOptions(std::vector<QRectF> elements, const std::vector<Region> &truth, size_t count,
                                 Random &random)
{
    std::vector<Region> wrong;
    const auto offer = [&](const QRectF &box) {
        if (wrong.size() < count && area(box) > 0.0005 && area(box) < 0.8 && bestOverlap(box, truth) < 0.1 &&
            bestOverlap(box, wrong) < 0.5)
            wrong.push_back(Region::of(box));
    };
    random.shuffle(elements);
    for (const QRectF &element : elements)
        offer(element);
    const double usualWidth = random.between(0.15, 0.5);
    const QSizeF like = truth.empty() ? QSizeF(usualWidth, random.between(0.05, 0.35)) : truth.front().rect().size();
    for (int tries = 0; tries < 400 && wrong.size() < count; ++tries) {
        const double scale = 1 - tries / 440.0;
        const double width = std::clamp(like.width() * scale * random.between(0.8, 1.2), 0.03, 1.0);
        const double height = std::clamp(like.height() * scale * random.between(0.8, 1.2), 0.03, 1.0);
        const double left = random.between(0, 1 - width);
        offer({left, random.between(0, 1 - height), width, height});
    }
    return wrong;
}

} // namespace

double bestOverlap(const QRectF &box, const std::vector<Region> &regions)
{
    double best = 0;
    for (const Region &region : regions)
        best = std::max(best, intersectionOverUnion(box, region.rect()));
    return best;
}

BenchmarkQuestion makeBenchmarkQuestion(const Design &design, Id<Label> label, Protocol protocol, bool flaw,
                                        const std::vector<Region> &regions)
{
    Hasher hasher;
    hasher.add(u"quiz").add(design.id).add(label).add(keyOf(protocol)).add(qint64(flaw));
    for (const Region &region : regions)
        hasher.addReal(region.left).addReal(region.top).addReal(region.width).addReal(region.height);
    BenchmarkQuestion question{hasher.id<BenchmarkQuestion>(), design.id, label, protocol, flaw, regions};
    if (flaw && regions.empty())
        return question;

    // The metadata lists the elements' boxes, so either all the options are among them or the true one must not stand
    // out.
    std::vector<QRectF> elements = elementBoxes(design);
    for (QRectF &element : elements)
        element = toFractions(element, design.size());
    Region right = flaw ? regions.front() : Region();
    const auto overlap = [&](const QRectF &element) { return intersectionOverUnion(element, right.rect()); };
    if (const auto best = std::ranges::max_element(elements, {}, overlap);
        best != elements.end() && overlap(*best) >= 0.5)
        right = Region::of(*best);
    else if (flaw)
        elements.clear();

    Random random(quint64(question.id.value));
    const bool noneIsWrongOption = flaw && protocol == Protocol::Default;
    std::vector<Region> options = wrongOptions(elements, regions, optionCount - 1 - size_t(noneIsWrongOption), random);
    if (noneIsWrongOption)
        options.emplace_back();
    if (options.size() < optionCount - 1)
        return question;
    random.shuffle(options);
    question.correct = int(random.below(optionCount));
    options.insert(options.begin() + question.correct, right);
    question.options = options;
    return question;
}

} // namespace rubricator
