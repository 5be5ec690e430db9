#include "ui/results/flaws_page.h"

#include "core/design/labels.h"
#include "ui/canvas/design_view.h"
#include "ui/charts/interval_chart.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/item_list.h"

#include <QStackedWidget>

namespace rubricator {

namespace {

/// Some questions with their pictures and votes. A tie among them can be decided.
class QuestionBrowser : public Dialog
{
public:
    QuestionBrowser(QWidget *parent, Session &session, const QString &title, std::vector<Question> questions)
        : Dialog(parent, title), m_session(session), m_questions(std::move(questions)),
          m_loader(new DesignLoader(session.project(), this, true)),
          m_list(withRole(new ItemList(Tr::tr("Questions")), "boxed")), m_view(new DesignView(Tr::tr("Design"))),
          m_votes(label())
    {
        for (const Flaw flaw : {Flaw::No, Flaw::Yes})
            addSideButton(
                m_deciding.emplace_back(button(flaw == Flaw::Yes ? Tr::tr("Decide: a flaw") : Tr::tr("Decide: no flaw"),
                                               [this, flaw] { decide(flaw); })));
        add({row({{m_list, 1}, {column({{m_view, 1}, m_votes}), 2}}, 14), 1});
        resize(QSize(900, 720).boundedTo(parent->window()->size() - QSize(40, 50)));
        m_list->setRows(
            int(m_questions.size()),
            [this](int index) {
                const Question &question = m_questions[size_t(index)];
                const Decision decision = question.votes.decision();
                return ListRow{
                    .title = withTexts(m_session.read([&](Store &store) { return store.get(question.label); })).name,
                    .detail = Tr::tr("%1 yes · %2 no").arg(question.votes.flaw).arg(question.votes.noFlaw),
                    .badge = std::array{QString(), displayName(Flaw::Yes), displayName(Flaw::No), Tr::tr("Tie"),
                                        displayName(Flaw::Broken)}
                                 .at(size_t(decision))};
            },
            0);
        connect(m_list, &ItemList::chosen, this, &QuestionBrowser::showQuestion);
        connect(m_loader, &DesignLoader::loaded, this, &QuestionBrowser::showQuestion);
        showQuestion();
    }

private:
    Question &current() { return m_questions.at(size_t(m_list->currentRow())); }

    void showQuestion()
    {
        const Id<Design> design = current().design;
        m_loader->want({design});
        m_view->setPicture(m_session.read([&](Store &store) { return store.get(design); }).size(),
                           m_loader->picture(design));
        QStringList votes;
        for (const Question::Reply &reply : current().replies) {
            const QString name = displayName(m_session.read([&](Store &store) { return store.get(reply.rater); }));
            votes.append((reply.changedAfterReveal() ? Tr::tr("%1: %2 (changed after the reveal)") : Tr::tr("%1: %2"))
                             .arg(name, displayName(reply.answer)));
        }
        m_votes->setText(votes.join(" · "));
        for (QPushButton *each : m_deciding)
            each->setVisible(current().votes.decision() == Decision::Tie || current().votes.ruling);
    }

    void decide(Flaw flaw)
    {
        if (const Result<> decided = decideTie(m_session.project(), current().design, current().label, flaw);
            !decided) {
            messages().post(MessageBar::Failure, decided.error().message);
            return;
        }
        current().votes.ruling = flaw;
        m_list->refreshRows();
        m_list->choose(m_list->currentRow() + 1);
    }

    Session &m_session;
    std::vector<Question> m_questions;
    DesignLoader *m_loader;
    ItemList *m_list;
    DesignView *m_view;
    QLabel *m_votes;
    std::vector<QPushButton *> m_deciding;
};

} // namespace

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
    const auto card = [](const QString &title, QWidget *chart) {
        return panel(column({row({headingLabel(title, 1.05)}, 0, {8, 0, 8, 0}), {chart, 1}}, 6, {8, 12, 8, 8}), "card");
    };
    m_stack->addWidget(
        emptyState("verify", Tr::tr("No perturbations yet"),
                   Tr::tr("Once designs have been perturbed and verified, this shows which flaws people confirm."),
                   {button(Tr::tr("Go to Verify"), [&session] { session.goTo("verify"); })}));
    m_stack->addWidget(
        panel(column({row({{m_summary, 1}, m_ties}),
                      {card(Tr::tr("How often the majority saw the flaw"), m_operators), 2},
                      {card(Tr::tr("How often each rater saw a flaw in an untouched design"), m_raters), 1}},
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

Request FlawsPage::load()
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
                                    questions.empty()
                                        ? session().hint(Tr::tr("None of these has been answered yet."))
                                        : (new QuestionBrowser(this, session(), title, std::move(questions)))->open();
                                });
}

} // namespace rubricator
