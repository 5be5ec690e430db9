#include "ui/calibrate/weight_row.h"

#include "core/model/text.h"
#include "core/scoring/score.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"

#include <QPolygonF>

namespace rubricator {

namespace {

constexpr int sliderSteps = 1000;

} // namespace

WeightRow::WeightRow(const Weight &weight, double authors)
    : m_authors(authors), m_slider(named(new QSlider(Qt::Horizontal), weight.name)),
      m_lock(iconButton("unlock", Tr::tr("Lock the share of %1").arg(excerpt(weight.name, 40)), {})),
      m_figures(hintLabel({})), m_take(named(button(
                                                 Tr::tr("Take"), [this] { emit moved(*m_fitted); }, "quiet"),
                                             Tr::tr("Take the fitted share of %1").arg(excerpt(weight.name, 40))))
{
    m_slider->setSingleStep(10);
    m_slider->setPageStep(50);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_lock->setCheckable(true);
    m_take->setFont(scaledFont(0.88));
    QLabel *name = label(excerpt(weight.name, 150));
    name->setToolTip(plainTip(weight.name));
    QBoxLayout *title = row({{name, 1}});
    if (weight.penalty)
        title->addWidget(badge(Tr::tr("Penalty"), "warning"));
    const int figure = fontMetrics().horizontalAdvance("100.0%") + 10;
    setLayout(column({title, row({{m_slider, 1}, m_lock}, figure), row({{m_figures, 1}, m_take})}, 0, {14, 6, 10, 4}));
    setFitted({}, {});
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { emit moved(double(value) / sliderSteps); });
    connect(m_lock, &QToolButton::toggled, this, [this](bool locked) {
        m_lock->setIcon(icon(locked ? QString("lock") : QString("unlock")));
        m_slider->setEnabled(!locked);
        m_take->setEnabled(!locked);
    });
}

void WeightRow::display(double share, double maximum)
{
    m_share = share;
    m_maximum = maximum;
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(qRound(maximum * sliderSteps));
    m_slider->setValue(qRound(share * sliderSteps));
    update();
}

void WeightRow::setFitted(std::optional<double> share, const Spread &interval)
{
    m_fitted = share;
    m_interval = interval;
    const QString authors = Tr::tr("▲ Author %1").arg(percent(m_authors));
    m_figures->setText(
        share ? authors + "   " +
                    Tr::tr("▬ Fitted %1 (%2 to %3)").arg(percent(*share), percent(interval.low), percent(interval.high))
              : authors);
    m_take->setVisible(share.has_value());
    update();
}

void WeightRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, theme().hover);
    // Painted, since a label's new text would lay every row out again at each step of a drag.
    const QRect track = m_slider->geometry();
    paintElided(painter, {track.right(), track.top(), m_lock->x() - track.right() - 4, track.height()},
                percent(m_share), scaledFont(1, QFont::DemiBold), theme().text, Qt::AlignRight);
    const auto at = [&](double share) {
        return track.left() + 9 + (track.width() - 18) * std::min(share / m_maximum, 1.0);
    };
    const double y = track.center().y() + 9;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (m_fitted) {
        painter.setBrush(theme().good);
        painter.drawRoundedRect(QRectF(QPointF(at(m_interval.low) - 2, y), QPointF(at(m_interval.high) + 2, y + 4)), 2,
                                2);
    }
    painter.setBrush(theme().muted);
    painter.drawPolygon(QPolygonF{{at(m_authors), y - 1}, {at(m_authors) - 4, y + 6}, {at(m_authors) + 4, y + 6}});
}

} // namespace rubricator
