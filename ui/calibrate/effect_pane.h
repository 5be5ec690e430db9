#pragma once

#include "core/project/analysis/calibration.h"
#include "ui/charts/scatter_chart.h"
#include "ui/widgets/text_table.h"

#include "ui/session/session.h"
#include <QLabel>

namespace rubricator {

/// What some shares do: the scores against the target, and the ranking of the sources.
class EffectPane : public QWidget
{
    Q_OBJECT

public:
    explicit EffectPane(Session &session);
    /// The calibration must outlive its display. `origin` says whose shares these are.
    void display(const Calibration &calibration, const Shares &shares, const QString &origin);

signals:
    /// With a negative observation, the one that differs most.
    void opened(int observation);

private:
    QLabel *m_title;
    QLabel *m_figures;
    ScatterChart *m_chart;
    TextTable *m_ranking;
    QWidget *m_rankingCard;
};

} // namespace rubricator
