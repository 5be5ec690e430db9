#include "ui/results/flaws_page.h"

#include "core/design/labels.h"
#include "ui/charts/interval_chart.h"
#include "ui/results/question_browser.h"
#include "ui/widgets/controls.h"

#include "ui/charts/chart_heading.h"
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
    m_ties = named(button(
                       {},
                       [this] {
                           browse(Tr::tr("Ties"),
                                  [](const Question &question) { return question.votes.decision() == Decision::Tie; });
                       },
                       "primary"),
                   Tr::tr("Decide ties"));
    m_stack->addWidget(
        emptyState("verify", Tr::tr("No perturbations yet"),
                   Tr::tr("Once designs have been perturbed and verified, this shows which flaws people confirm."),
                   {button(Tr::tr("Go to Verify"), [&session] { session.goTo("verify"); })}));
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
        browse(operatorCalled(chosen.operation)->name, [chosen](const Question &question) {
            return question.operation == chosen.operation && question.severity == chosen.severity &&
                   !question.replies.empty(); // one that nobody has answered stays blind
        });
    });
    connect(m_raters, &IntervalChart::opened, this, [this](int index) {
        const Rater rater = m_report.raters[size_t(index)].rater;
        browse(Tr::tr("Controls that %1 answered").arg(rater.name), [rater](const Question &question) {
            return question.operation.isEmpty() &&
                   std::ranges::count(question.replies, rater.id, &Question::Reply::rater) > 0;
        });
    });
}

void FlawsPage::refresh(const Changes &changes)
{
    if (changes.touches<Perturbation, Design, Finding, Ruling, Label>())
        m_loading.soon();
}

BackgroundWork FlawsPage::load()
{
    return session().load([](Store &store, Progress &) { return reportOnFlaws(store); },
                          [this](FlawReport report) {
                              m_report = std::move(report);
                              showReport();
                              m_loading.finished();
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

void FlawsPage::browse(const QString &title, const std::function<bool(const Question &)> &wanted)
{
    m_browsing = session().load([](Store &store, Progress &) { return allQuestions(store); },
                                [this, title, wanted](std::vector<Question> questions) {
                                    std::erase_if(questions, std::not_fn(wanted));
                                    questions.empty() ? session().hint(Tr::tr("None of these has been answered yet."))
                                                      : browseQuestions(this, session(), title, std::move(questions));
                                });
}

} // namespace rubricator
