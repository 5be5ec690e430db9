#include "ui/results/checks_page.h"

#include "core/project/authoring/checks.h"
#include "ui/jobs/rubric_job_dialogs.h"
#include "ui/widgets/controls.h"

namespace rubricator {

ChecksPage::ChecksPage(Session &session)
    : Workspace(session), m_choices(new FilterChoices(session, this)), m_check(comboBox(Tr::tr("Check"))),
      m_summary(mutedLabel(Tr::tr("Checking…"))), m_view(new ProblemsView(session, ProblemsView::WholeProject, [this] {
          showReviewDialog(this, this->session(), {});
      }))
{
    m_check->addItem(Tr::tr("All checks"));
    for (const Check check : allOf<Check>())
        m_check->addItem(displayName(check));
    setLayout(column({row({{m_summary, 2}, {m_check, 1}, {m_choices->author, 1}, {m_choices->tag, 1}}),
                      {panel(column({m_view}, 0, {4, 6, 4, 4}), "card"), 1}},
                     10, {18, 12, 18, 14}));
    setFocusProxy(m_view);
    connect(m_choices, &FilterChoices::changed, this, [this] { load(Loader::Now); });
    connect(m_check, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_view->setOnlyCheck(index > 0 ? std::optional(Check(index - 1)) : std::nullopt); });
    connect(m_view, &ProblemsView::activated, this, [&session](const Problem &problem) {
        if (problem.criterion)
            session.goTo(CriterionInAuthor{problem.criterion});
        else
            session.goTo(RubricInAuthor{problem.rubric});
    });
}

void ChecksPage::refresh(const Changes &changes)
{
    if (!changes.touches<Task, Rubric, Criterion, Verdict, Rating, Review, Dismissal>())
        return;
    m_choices->reload();
    load(Loader::Soon);
}

void ChecksPage::load(Loader::When when)
{
    m_loading.load(when, CheckRubrics{m_choices->filter()}, [this](std::vector<Problem> problems) {
        m_view->setProblems(std::move(problems));
        m_summary->setText(
            Tr::tr("%Ln problem(s) found. None of them stops a rubric from being used.", nullptr, m_view->openCount()));
    });
}

} // namespace rubricator
