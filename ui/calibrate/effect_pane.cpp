#include "ui/calibrate/effect_pane.h"

#include "core/scoring/score.h"
#include "ui/charts/chart_heading.h"
#include "ui/widgets/controls.h"

namespace rubricator {

EffectPane::EffectPane(Session &session)
    : m_title(headingLabel({}, 1.05)), m_figures(mutedLabel()),
      m_chart(new ScatterChart(Tr::tr("Rubric score against rating"))),
      m_ranking(new TextTable(Tr::tr("Ranking of sources")))
{
    for (QLabel *each : {m_title, m_figures})
        each->setWordWrap(false);
    m_rankingCard = panel(column({m_ranking}, 0, {8, 4, 8, 4}), "card");
    setLayout(column({{card(row({{chartHeading(session, m_title, m_chart), 1},
                                 button(
                                     Tr::tr("Open those that differ most"), [this] { emit opened(-1); }, "quiet")}),
                            {m_figures, {m_chart, 1}}),
                       1},
                      m_rankingCard},
                     10));
    connect(m_chart, &ScatterChart::opened, this, &EffectPane::opened);
}

void EffectPane::display(const Calibration &calibration, const Shares &shares, const QString &origin)
{
    const Observations &observations = calibration.observations;
    const std::vector<double> scores = scoresOf(calibration.model.rows, shares);
    const std::vector<double> predicted = observations.predictions(scores);
    std::vector<QPointF> points;
    points.reserve(predicted.size());
    for (size_t i = 0; i < predicted.size(); ++i)
        points.emplace_back(predicted[i], observations.all[i].value);
    const bool pairs = observations.arePreferences;
    m_chart->setPoints(std::move(points),
                       {pairs ? Tr::tr("Lead of one response in rubric score") : Tr::tr("Rubric score")},
                       {pairs ? Tr::tr("That one is preferred") : calibration.target.describe(), pairs});
    m_title->setText(origin);
    m_figures->setText(Correlations::of(predicted, observations.values()).text() + " · " +
                       Tr::tr("n = %L1").arg(predicted.size()));

    std::vector<QStringList> rows{{Tr::tr("Source, by rubric score"), Tr::tr("Score"),
                                   pairs ? Tr::tr("Wins") : Tr::tr("Mean rating"), Tr::tr("Raters' rank")}};
    for (const SourceRank &rank : rankSources(calibration.model.rows, scores, observations))
        rows.push_back({QString("%1. ").arg(rows.size()) + rank.source, percent(rank.score),
                        pairs && rank.target ? percent(*rank.target) : figureText(rank.target),
                        rank.target ? QString::number(rank.targetRank) : figureText({})});
    m_ranking->setRows(rows, 4);
    m_rankingCard->setVisible(rows.size() > 2);
}

} // namespace rubricator
