#include "ui/canvas/benchmark_question_view.h"

#include "core/design/geometry.h"
#include "core/project/designs/design_catalogue.h"
#include "ui/canvas/design_loader.h"
#include "ui/widgets/theme.h"

namespace rubricator {

BenchmarkQuestionView::BenchmarkQuestionView(Session &session)
    : DesignView(Tr::tr("Design")), m_session(session), m_loader(new DesignLoader(session.project(), this))
{
    connect(m_loader, &DesignLoader::loaded, this, &BenchmarkQuestionView::showPicture);
}

void BenchmarkQuestionView::display(const BenchmarkQuestion &question, const std::vector<Outlined> &more)
{
    m_design = question.design;
    m_boxes.clear();
    for (const Region &region : question.regions)
        m_boxes.push_back({region, Tr::tr("The flaw")});
    std::ranges::copy_if(more, std::back_inserter(m_boxes),
                         [](const Outlined &box) { return !box.region.rect().isEmpty(); });
    m_loader->want({m_design});
    showPicture();
}

void BenchmarkQuestionView::showPicture()
{
    setPicture(m_session.read(LoadDesign{m_design}).size(), m_loader->picture(m_design));
    update();
}

void BenchmarkQuestionView::paintOverlay(QPainter &painter)
{
    for (const auto &[region, caption, kind] : m_boxes) {
        const QColor colour = std::array{theme().good, theme().bad, theme().accent}.at(kind);
        const QRectF box = toView(toPixels(region.rect(), designSize()));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::white, 4));
        painter.drawRect(box);
        painter.setPen(QPen(colour, 2, kind == Truth ? Qt::SolidLine : Qt::DashLine));
        painter.drawRect(box);
        QRectF tag(QPointF(), fontMetrics().size(0, caption) + QSize(10, 2));
        if (kind == Truth)
            tag.moveBottomLeft(box.topLeft());
        else
            tag.moveTopLeft(box.topRight());
        painter.fillRect(tag, colour);
        painter.setPen(theme().onAccent);
        painter.drawText(tag, Qt::AlignCenter, caption);
    }
}

} // namespace rubricator
