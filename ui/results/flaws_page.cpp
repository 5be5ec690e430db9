#include "ui/results/flaws_page.h"

#include "core/design/labels.h"
#include "core/model/namesakes.h"
#include "ui/charts/chart_heading.h"
#include "ui/charts/interval_chart.h"
#include "ui/results/question_browser.h"
#include "ui/widgets/controls.h"

#include <QLocale>
#include <QStackedWidget>

namespace rubricator {

FlawsPage::FlawsPage(Session &session)
    : Workspace(session), m_operators(new IntervalChart(Tr::tr("Confirmed perturbations"),
                                                        {Tr::tr("Operator"), Tr::tr("Confirmed"), Tr::tr("Severity"),
                                                         Tr::tr("Decided"), Tr::tr("Made")})),
      m_raters(new IntervalChart(Tr::tr("False alarms on controls"),
                                 {Tr::tr("Rater"), Tr::tr("False alarms"), Tr::tr("Controls"), Tr::tr("Answers"),
                                  Tr::tr("Changed after the reveal")})),
      m_summary(mutedLabel()), m_stack(new QStackedWidget)
{
    m_ties = named(
        button({}, [this] { browse(Tr::tr("Ties"), {FindQuestionsBehind::Ties}); }, "primary"), Tr::tr("Decide ties"));
    m_stack->addWidget(
        emptyState("verify", Tr::tr("No perturbations yet"),
                   Tr::tr("Once designs have been perturbed and verified, this shows which flaws people confirm."),
                   {button(Tr::tr("Go to Verify"), [&session] { session.goTo(Mode::Verify); })}));
    m_stack->addWidget(panel(column(
        {row({{m_summary, 1}, m_ties}),
         {card(chartHeading(session, Tr::tr("How often the majority saw the flaw"), m_operators), {{m_operators, 1}}),
          2},
         {card(chartHeading(session, Tr::tr("How often each rater saw a flaw in an untouched design"), m_raters),
               {{m_raters, 1}}),
          1}},
        10, {18, 12, 18, 14})));
    setLayout(row({m_stack}));

    connect(m_operators, &IntervalChart::opened, this, [this](int index) {
        const FlawReport::OperatorRow chosen = m_report.operators[size_t(index)];
        browse(operatorCalled(chosen.operation)->name,
               {FindQuestionsBehind::OfOperator, chosen.operation, chosen.severity});
    });
    connect(m_raters, &IntervalChart::opened, this, [this](int index) {
        const Rater rater = m_report.raters[size_t(index)].rater;
        browse(Tr::tr("Controls that %1 answered").arg(rater.name),
               {.kind = FindQuestionsBehind::ControlsOfRater, .rater = rater.id});
    });
}

void FlawsPage::refresh(const Changes &changes)
{
    if (changes.touches<Perturbation, Design, Finding, FlawAdjudication, Label>())
        load(Loader::Soon);
}

void FlawsPage::load(Loader::When when)
{
    m_loader.load(when, SummariseFlaws{}, [this](FlawSummary summary) {
        m_report = std::move(summary.report);
        markNamesakes(m_report.raters, &FlawReport::RaterRow::rater);
        showReport();
    });
}

void FlawsPage::showReport()
{
    const QLocale locale;
    std::vector<IntervalChart::Row> rows;
    int made = 0;
    int decided = 0;
    for (const FlawReport::OperatorRow &each : m_report.operators) {
        rows.push_back(
            {operatorCalled(each.operation)->name,
             each.confirmed,
             {displayName(each.severity), locale.toString(each.confirmed.count), locale.toString(each.made)}});
        made += each.made;
        decided += each.confirmed.count;
    }
    m_operators->setRows(std::exchange(rows, {}), m_operators->currentRow());
    for (const FlawReport::RaterRow &each : m_report.raters)
        rows.push_back({displayName(each.rater),
                        each.falseAlarms,
                        {locale.toString(each.falseAlarms.count), locale.toString(each.answered),
                         locale.toString(each.changedAfterReveal)}});
    m_raters->setRows(rows, m_raters->currentRow());
    m_summary->setText(
        Tr::tr("%L1 of %L2 perturbations are decided, and only those become ground truth. Called broken: %L3.")
            .arg(decided)
            .arg(made)
            .arg(m_report.broken));
    m_ties->setText(Tr::tr("Decide %Ln tie(s)…", nullptr, int(m_report.ties.size())));
    m_ties->setVisible(!m_report.ties.empty());
    m_stack->setCurrentIndex(made > 0 ? 1 : 0);
}

void FlawsPage::browse(const QString &title, const FindQuestionsBehind &figure)
{
    m_browsing.load(Loader::Now, figure, [this, title](std::vector<Question> questions) {
        if (questions.empty())
            session().hint(Tr::tr("None of these has been answered yet."));
        else
            browseQuestions(this, session(), title, std::move(questions));
    });
}

} // namespace rubricator
