#include "ui/results/judges_page.h"

#include "core/model/namesakes.h"
#include "core/project/analysis/captions.h"
#include "core/scoring/score.h"
#include "ui/charts/chart_heading.h"
#include "ui/widgets/controls.h"

#include <QLocale>

namespace rubricator {

JudgesPage::JudgesPage(Session &session)
    : Workspace(session), m_choices(new FilterChoices(session, this)),
      m_table(new TextTable(Tr::tr("Ways of judging"))),
      m_sources(new IntervalChart(Tr::tr("Sources by this way"), {Tr::tr("Source"), Tr::tr("Score")})),
      m_flipTable(new TextTable(Tr::tr("Criteria that flip"))), m_flipNote(mutedLabel()), m_stack(new QStackedWidget)
{
    const auto judge = [&session] { session.actions().trigger("judge.start"); };
    m_stack->addWidget(emptyState(
        "model", Tr::tr("No way of judging to compare"),
        Tr::tr(
            "Once a model has judged responses that people have rated, this shows which way of judging follows them best."),
        {button(Tr::tr("Judge with a model…"), judge, "primary")}));
    m_stack->addWidget(panel(column(
        {{card(
              Tr::tr("Which follows people's ratings best"),
              {mutedLabel(Tr::tr(
                   "Correlations with people's overall ratings: 1 is perfect. A person's own verdicts flatter their own ratings.")),
               {m_table, 1}}),
          1},
         {row({{card(chartHeading(session, Tr::tr("How the chosen way scores each source"), m_sources),
                     {{m_sources, 1}}),
                1},
               {card(Tr::tr("Where it changes its mind"), {m_flipNote, {m_flipTable, 1}}), 1}},
              12),
          1}},
        12)));
    setLayout(
        column({row({{m_choices->source, 1}, {m_choices->answers(), 1}, {m_choices->author, 1}, {m_choices->tag, 1}}),
                {m_stack, 1}},
               10, {18, 12, 18, 14}));
    setFocusProxy(m_table);
    connect(m_choices, &FilterChoices::changed, this, [this] { load(Loader::Now); });
    connect(m_table, &QTreeWidget::currentItemChanged, this, &JudgesPage::showChosen);
    connect(m_flipTable, &QAbstractItemView::activated, this, [this](const QModelIndex &index) {
        this->session().goTo(CriterionInAuthor{m_listed.at(size_t(index.row()))});
    });
}

void JudgesPage::refresh(const Changes &changes)
{
    if (!changes.touches<Task, Response, Rubric, Criterion, Verdict, Rating, Equivalence, Adjudication>())
        return;
    m_choices->reload();
    load(Loader::Soon);
}

void JudgesPage::load(Loader::When when)
{
    m_loader.load(when, CompareJudges{m_choices->filter()}, [this](JudgeComparison found) {
        const int chosen = std::max(0, m_table->currentIndex().row());
        m_ways = std::move(found.ways);
        m_flips = std::move(found.flips);
        markNamesakes(m_ways, &WayOfJudging::rater);
        markNamesakes(m_ways, &WayOfJudging::author);
        m_table->setRows(waysTable(m_ways));
        m_table->setCurrentItem(m_table->topLevelItem(std::min(chosen, int(m_ways.size()) - 1)));
        m_stack->setCurrentIndex(int(!m_ways.empty()));
    });
}

void JudgesPage::showChosen()
{
    constexpr size_t maxListed = 100;
    if (size_t(m_table->currentIndex().row()) >= m_ways.size())
        return;
    const WayOfJudging &way = m_ways[size_t(m_table->currentIndex().row())];
    std::vector<IntervalChart::Row> sources;
    for (auto source = way.bySource.begin(); source != way.bySource.end(); ++source)
        sources.push_back({source.key(), *source});
    std::ranges::stable_sort(sources, {},
                             [](const IntervalChart::Row &each) { return -each.estimate.value.value_or(0); });
    m_sources->setRows(sources);

    std::vector<QStringList> rows{{Tr::tr("Criterion"), Tr::tr("Flip rate"), Tr::tr("Responses")}};
    m_listed.clear();
    for (const FlipRate &rate : m_flips) {
        if (rate.rater != way.rater.id || rate.flipped == 0 || m_listed.size() == maxListed)
            continue;
        m_listed.push_back(rate.criterion);
        rows.push_back({session().read(LoadCaptions{.criterion = rate.criterion}).criterion,
                        percent(double(rate.flipped) / rate.repeated), QLocale().toString(rate.repeated)});
    }
    m_flipTable->setRows(rows);
    if (!way.flipRate.value)
        m_flipNote->setText(Tr::tr("Ask each question more than once to see this."));
    else if (m_listed.empty())
        m_flipNote->setText(Tr::tr("It gave the same answers every time."));
    else
        m_flipNote->setText(Tr::tr("Asked again, it answered these differently. Double-click one to reword it."));
}

} // namespace rubricator
