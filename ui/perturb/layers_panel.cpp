#include "ui/perturb/layers_panel.h"

#include "core/design/geometry.h"
#include "core/design/render.h"
#include "core/project/designs/perturbing.h"
#include "ui/perturb/perturb_dialog.h"
#include "ui/widgets/item_list.h"

#include <QCheckBox>

namespace rubricator {

LayersPanel::LayersPanel(Session &session)
    : m_session(session), m_list(new ItemList(Tr::tr("Layers"))),
      m_isText(named(new QCheckBox(Tr::tr("This layer is text")), Tr::tr("This layer is text"))), m_fonts(mutedLabel())
{
    m_isText->setToolTip(Tr::tr("Lets the perturbations for type reach a picture of words."));
    QPushButton *one = button(
        Tr::tr("Perturb this design…"), [this] { (new PerturbDialog(this, m_session, m_design, chosen()))->open(); },
        "primary");
    QPushButton *many = button(Tr::tr("Perturb all…"), [this] { m_session.actions().trigger("perturb.all"); });
    setLayout(column({{m_list, 1}, column({m_isText, m_fonts, row({{one, 1}, many})}, 8, {12, 8, 12, 10})}, 0));
    connect(m_list, &ItemList::chosen, this, &LayersPanel::showChosen);
    connect(m_isText, &QCheckBox::clicked, this,
            [this](bool text) { m_session.apply(MarkLayerAsText{m_design.id, *chosen(), text}); });
}

void LayersPanel::showDesign(const Design &design)
{
    const int current = design.id == m_design.id ? m_list->currentRow() : -1;
    m_design = design;
    m_list->setRows(
        int(design.elements.size()),
        [this](int shown) {
            const size_t index = m_design.elements.size() - 1 - size_t(shown);
            const Element &element = m_design.elements[index];
            const QString kind = std::array{Tr::tr("Image"), Tr::tr("Shape"), Tr::tr("Text")}.at(size_t(element.kind));
            const QString missing = canPaint(element) ? QString() : Tr::tr("No image");
            return ListRow{.title = displayName(element, index),
                           .detail =
                               Tr::tr("%1 · %2 × %3").arg(kind).arg(qRound(element.width)).arg(qRound(element.height)),
                           .badge = element.hidden ? Tr::tr("Hidden") : missing};
        },
        current);
    const QStringList fonts = missingFonts(design.elements);
    m_fonts->setText(Tr::tr("Not installed, and drawn in a stand-in font: %1").arg(fonts.join(", ")));
    m_fonts->setVisible(!fonts.isEmpty());
    showChosen();
}

std::optional<size_t> LayersPanel::chosen() const
{
    return m_list->currentRow() < 0 ? std::nullopt
                                    : std::optional(m_design.elements.size() - 1 - size_t(m_list->currentRow()));
}

QRectF LayersPanel::chosenBox() const
{
    return chosen() && isVisible() ? boundsOf(m_design.elements[*chosen()]) : QRectF();
}

void LayersPanel::showChosen()
{
    const Element element = chosen() ? m_design.elements[*chosen()] : Element();
    m_isText->setEnabled(!element.image.isEmpty());
    m_isText->setChecked(element.kind == ElementKind::Text);
    emit chosenChanged();
}

} // namespace rubricator
