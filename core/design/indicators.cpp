#include "core/design/indicators.h"

#include "core/model/tr.h"

namespace rubricator {

std::vector<Indicator> standardIndicators(bool inEnglish)
{
    const auto text = [inEnglish](const char *source) {
        return inEnglish ? QString::fromUtf8(source) : Tr::tr(source);
    };
    const QString layout = text(QT_TRANSLATE_NOOP("rubricator::Tr", "Layout"));
    const QString type = text(QT_TRANSLATE_NOOP("rubricator::Tr", "Type"));
    const QString colour = text(QT_TRANSLATE_NOOP("rubricator::Tr", "Colour"));
    const QString graphics = text(QT_TRANSLATE_NOOP("rubricator::Tr", "Graphics"));
    return {
        {"layout-balance", layout, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Balance")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Visual weight piles up on one side.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Visual weight is spread so that no side feels heavy."))},
        {"layout-layering", layout, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Layering")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Stacking or emphasis leads the eye the wrong way.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Stacking and emphasis lead the eye to the main message first."))},
        {"layout-whitespace", layout, text(QT_TRANSLATE_NOOP("rubricator::Tr", "White space")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Elements are crowded together, or left stranded.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Elements have room to breathe, and related ones stay together."))},
        {"layout-alignment", layout, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Alignment")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Something is out of line with its neighbours.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Related elements share an edge or an axis."))},
        {"font-legibility", type, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Legibility")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Some text is hard to read.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "All text can be read at the intended size."))},
        {"font-hierarchy", type, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Hierarchy")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Heading and body text cannot be told apart.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The heading stands out from the body text at a glance."))},
        {"color-harmony", colour, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Harmony")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Colours clash with each other.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The colours belong to one palette."))},
        {"color-contrast", colour, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Contrast")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Something sinks into its background.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Each element stands clear of the colour behind it."))},
        {"color-appeal", colour, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Appeal")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The colours are dull or muddy.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The colours look fresh rather than dull or muddy."))},
        {"color-psychology", colour, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Mood")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The colours set the wrong mood for the subject.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "The colours set a mood that suits the subject."))},
        {"graphic-quality", graphics, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Quality")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "A picture is blurred, blocky or stretched.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Pictures are sharp and keep their proportions."))},
        {"graphic-relevance", graphics, text(QT_TRANSLATE_NOOP("rubricator::Tr", "Relevance")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "A picture has nothing to do with the subject.")),
         text(QT_TRANSLATE_NOOP("rubricator::Tr", "Each picture relates to the subject."))},
    };
}

} // namespace rubricator
