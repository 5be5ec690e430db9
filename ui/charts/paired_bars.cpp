#include "ui/charts/paired_bars.h"

#include "core/model/tr.h"
#include "ui/widgets/painting.h"

namespace rubricator {

PairedBars::PairedBars(std::vector<Measure> measures, QString leftName, QString rightName)
    : m_measures(std::move(measures)), m_leftName(std::move(leftName)), m_rightName(std::move(rightName))
{
    QStringList spoken;
    int height = 0;
    for (const Measure &measure : m_measures) {
        spoken.append(
            Tr::tr("%1: %2 for %3, %4 for %5")
                .arg(measure.name, measure.text(measure.left), m_leftName, measure.text(measure.right), m_rightName));
        height += int(measure.bars().size() + 1) * fontMetrics().height() + 6;
    }
    setAccessibleName(spoken.join(u'\n'));
    setFixedHeight(height);
}

void PairedBars::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int names = width() * 2 / 5;
    const int figure = fontMetrics().horizontalAdvance("100.0%") + 8;
    QRect line(0, 0, width(), fontMetrics().height());
    for (const Measure &measure : m_measures) {
        paintElided(painter, line, measure.name, scaledFont(0.92, QFont::DemiBold), theme().text);
        for (const Measure::Bar &bar : measure.bars()) {
            line.translate(0, line.height());
            const QString &side = bar.isLeft ? m_leftName : m_rightName;
            paintElided(painter, line.adjusted(0, 0, names - width() - 8, 0),
                        bar.both ? Tr::tr("Between the two") : side, scaledFont(0.88), theme().muted);
            paintBar(painter, QRectF(names, line.center().y() - 3, width() - names - figure, 8), bar.length,
                     bar.isLeft ? theme().faint : theme().accent);
            paintElided(painter, line, bar.text, scaledFont(0.92), theme().text, Qt::AlignRight);
        }
        line.translate(0, line.height() + 6);
    }
}

} // namespace rubricator
