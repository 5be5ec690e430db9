#include "core/design/perturb/draft.h"

#include <QPainter>

#include <cmath>

namespace rubricator {

namespace {

std::vector<size_t> textsBySize(const Scene &scene)
{
    return scene.where([&](size_t i) { return scene.parts[i].text; }, &Scene::Part::textSize);
}

/// Running text suffers more than a heading does.
std::vector<size_t> readingTexts(const Scene &scene)
{
    std::vector<size_t> texts = textsBySize(scene);
    std::ranges::stable_sort(texts, std::greater(), [&](size_t i) { return scene.design.elements[i].text.size(); });
    return texts;
}

/// The point that stays put when a text changes size.
QPointF anchorOf(const Element &element)
{
    const QRectF box = element.rect();
    if (element.align == u"left")
        return {box.left(), box.center().y()};
    if (element.align == u"right")
        return {box.right(), box.center().y()};
    return box.center();
}

void resizeText(Draft &draft, size_t index, double factor)
{
    draft.scale(index, factor, factor, anchorOf(draft.elements[index]));
}

void shrink(Draft &draft, size_t target)
{
    resizeText(draft, target, draft.amount(0.78, 0.55, 0.33));
}

/// Cuts the bitmap between its letters and sets them closer, which keeps the designer's font whether we have it or not.
void squeeze(Draft &draft, size_t target)
{
    const QImage source = draft.pixels(target).convertedTo(QImage::Format_ARGB32_Premultiplied);
    const double kept = 1 - draft.amount(0.08, 0.2, 0.4);
    const Element &element = draft.elements[target];
    const double anchor = (anchorOf(element).x() - element.left) / element.width * source.width();
    QImage squeezed(source.size(), source.format());
    squeezed.fill(Qt::transparent);
    QPainter painter(&squeezed);
    for (const auto &[top, bottom] : inkRuns(source, Qt::Vertical)) {
        const QImage line = source.copy(0, top, source.width(), bottom - top);
        for (const auto &[left, right] : inkRuns(line, Qt::Horizontal)) {
            const int shifted = left + qRound((anchor - (left + right) / 2.0) * (1 - kept));
            painter.drawImage(std::clamp(shifted, 0, source.width() - (right - left)), top, line, left, 0, right - left,
                              -1);
        }
    }
    painter.end();
    draft.change(target, "letter_spacing", "100%", QString("%1%").arg(qRound(kept * 100)),
                 [&](Element &changed) { changed.image = draft.keep(squeezed); });
}

std::vector<size_t> knownTexts(const Scene &scene)
{
    std::vector<size_t> texts = readingTexts(scene);
    std::erase_if(texts, [&](size_t i) { return scene.design.elements[i].text.trimmed().isEmpty(); });
    return texts;
}

/// The text drawn anew in `font`, on as many lines as its bitmap has, and as large as fits its box.
Element redrawn(const Draft &draft, size_t index, const QString &font)
{
    Element element = draft.scene.design.elements[index];
    if (!element.image.isEmpty()) {
        const auto lines =
            qsizetype(std::max<size_t>(1, inkRuns(draft.scene.bitmaps.value(element.image), Qt::Vertical).size()));
        for (qsizetype line = 1; line < lines && element.text.count(u'\n') < lines - 1; ++line) {
            if (const qsizetype space = element.text.indexOf(u' ', element.text.size() * line / lines - 3); space > 0)
                element.text[space] = u'\n';
        }
        element.lineHeight = 1.2;
        element.fontSize =
            std::min(draft.scene.parts[index].textSize, element.height / double(element.text.count(u'\n') + 1));
        element.colour = draft.scene.parts[index].colour.name();
        element.image.clear();
    }
    element.font = font;
    for (int i = 0; i < 40 && textWidth(element) > element.width; ++i)
        element.fontSize *= 0.96;
    return element;
}

/// Narrower, slanted and thinner, as the fonts that are hard to read are. No such font can be counted on to be
/// installed.
QImage strained(const QImage &text, double strain)
{
    QImage result(text.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto &[top, bottom] : inkRuns(text, Qt::Vertical)) {
        const QImage line = text.copy(0, top, text.width(), bottom - top)
                                .scaled(qRound(text.width() * (1 - 0.42 * strain)), bottom - top, Qt::IgnoreAspectRatio,
                                        Qt::SmoothTransformation);
        painter.setTransform(
            QTransform::fromTranslate(text.width() / 2.0, (top + bottom) / 2.0).shear(-0.55 * strain, 0));
        painter.drawImage(QPointF(-line.width(), -line.height()) / 2, line);
    }
    return result;
}

void changeFont(Draft &draft, size_t target)
{
    const Element &original = draft.scene.design.elements[target];
    if (!original.image.isEmpty()) {
        // The bitmap may differ from its metadata in more than the font, so the control is always redrawn too.
        const bool installed = isFontInstalled(original.font);
        draft.baseline[target] = redrawn(draft, target, installed ? original.font : QString("sans-serif"));
        draft.baseline[target].bold |= original.font.contains(u"bold", Qt::CaseInsensitive);
        draft.baseline[target].image = draft.keep(elementPixels(draft.baseline[target], {}));
        if (!installed)
            draft.remark =
                Tr::tr("The font “%1” is not installed, so this text is redrawn in a stand-in font in the control too.")
                    .arg(original.font);
    }
    Element changed = redrawn(draft, target, "serif");
    changed.bold &= draft.severity == Severity::Mild;
    changed.italic = true;
    changed.image = draft.keep(strained(elementPixels(changed, {}), draft.exactly(0.03, 0.5, 1)));
    draft.change(target, "font", original.font, "serif italic", [&](Element &element) { element = changed; });
}

/// The longest text that is clearly smaller than the heading.
std::optional<size_t> bodyText(const Scene &scene, size_t heading)
{
    for (const size_t i : readingTexts(scene)) {
        if (scene.parts[i].textSize * 1.25 <= scene.parts[heading].textSize)
            return i;
    }
    return {};
}

std::vector<size_t> headingAboveBody(const Scene &scene)
{
    const std::vector<size_t> texts = textsBySize(scene);
    return !texts.empty() && bodyText(scene, texts.front()) ? std::vector{texts.front()} : std::vector<size_t>();
}

/// A bitmap's weight cannot change without redrawing it, which would be a second difference.
void setWeight(Draft &draft, size_t index, bool bold)
{
    if (const Element &element = draft.elements[index];
        element.image.isEmpty() && element.bold != bold && draft.severity != Severity::Mild) {
        draft.change(index, "weight", element.bold ? QString("bold") : QString("regular"),
                     bold ? QString("bold") : QString("regular"), [&](Element &changed) {
                         changed.bold = bold;
                         fitBoxToText(changed);
                     });
    }
}

void levelSizes(Draft &draft, size_t heading)
{
    const Scene &scene = draft.scene;
    const size_t body = *bodyText(scene, heading);
    resizeText(draft, heading,
               std::pow(scene.parts[body].textSize / scene.parts[heading].textSize, draft.amount(0.2, 0.58, 1)));
    setWeight(draft, heading, scene.design.elements[body].bold);
}

void swapSizes(Draft &draft, size_t heading)
{
    const Scene &scene = draft.scene;
    const size_t body = *bodyText(scene, heading);
    // The body grows only as far as the page and its neighbours allow, or the flaw would be one of layout.
    const QRectF box = scene.parts[body].box;
    const QPointF anchor = anchorOf(scene.design.elements[body]);
    double room = std::min((anchor.x() - 0.03 * scene.design.width) / std::max(anchor.x() - box.left(), 1e-9),
                           (0.97 * scene.design.width - anchor.x()) / std::max(box.right() - anchor.x(), 1e-9));
    for (size_t i = 0; i < scene.parts.size(); ++i) {
        const double gap = std::max(scene.parts[i].box.top() - box.bottom(), box.top() - scene.parts[i].box.bottom());
        if (scene.isForeground(i) && i != heading && gap > 0)
            room = std::min(room, 1 + 1.5 * gap / box.height());
    }
    const double ratio = scene.parts[heading].textSize / scene.parts[body].textSize;
    const double share = std::min(1.0, draft.amount(0.25, 0.6, 1.1));
    resizeText(draft, heading, std::pow(ratio, -share));
    resizeText(draft, body, std::pow(std::clamp(room, 1.0, ratio), share));
    setWeight(draft, heading, scene.design.elements[body].bold);
    setWeight(draft, body, scene.design.elements[heading].bold);
}

} // namespace

std::vector<Operator> typeOperators()
{
    const QString text = Tr::tr("text; mark a bitmap layer as text if it is one");
    const QString heading = Tr::tr("the heading, and some smaller text");
    return {
        {"shrink", "font-legibility", Tr::tr("Shrink the text"), text, readingTexts, shrink},
        {"squeeze", "font-legibility", Tr::tr("Squeeze its letters together"), text, readingTexts, squeeze},
        {"font", "font-legibility", Tr::tr("Change the font"), Tr::tr("text whose words came with the design"),
         knownTexts, changeFont},
        {"level", "font-hierarchy", Tr::tr("Level heading and body"), heading, headingAboveBody, levelSizes},
        {"swap", "font-hierarchy", Tr::tr("Swap heading and body sizes"), heading, headingAboveBody, swapSizes},
    };
}

} // namespace rubricator
