#include "ui/results/evidence_page.h"

#include "core/project/authoring/revisions.h"
#include "core/store/raters.h"
#include "ui/widgets/controls.h"

namespace rubricator {

EvidencePage::EvidencePage(Session &session, const QString &owner)
    : m_session(session), m_title(headingLabel({}, 1.1)), m_score(headingLabel({}, 1.05)), m_basis(mutedLabel()),
      m_grading(comboBox(Tr::tr("Whose verdicts"))), m_blindfold(new MessageBar(false)),
      m_list(withRole(new ItemList(Tr::tr("Responses behind the figure")), "sidebar")),
      m_reading(new ReadingPane(session.project())), m_verdicts(new SheetView(false))
{
    QToolButton *back = actionButton(session.actions().add(
        this, {owner + ".back", Tr::tr("Back"), keys("Escape"), "back"}, [this] { emit closed(); }));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QPushButton *edit = button(Tr::tr("Open in Author"), [this] {
        if (!m_sheet)
            m_session.goTo(Mode::Author);
        else if (m_sheet->rubric.rubric.task)
            m_session.goTo(RubricInAuthor{m_sheet->rubric.rubric.id});
        else
            m_session.goTo(TaskInAuthor{m_sheet->task.id});
    });
    QWidget *right =
        panel(column({column({m_grading, m_score, m_basis}, 4, {14, 12, 14, 8}), m_blindfold, {m_verdicts, 1}}, 0),
              "surface");
    m_blindfold->stackOffers();
    connect(&session.project(), &Project::changed, this, [this](const Changes &changes) {
        if (changes.touches<Setting>() && isVisible())
            showSheet();
    });
    setLayout(column({row({back, {m_title, 1}, edit}, 12, {8, 8, 12, 8}),
                      {splitter(Qt::Horizontal, {{m_list, 260}, {m_reading, 490}, {right, 540}}), 1}},
                     0));
    setFocusProxy(m_list);
    connect(m_list, &ItemList::chosen, this, &EvidencePage::showItem);
    connect(m_grading, &QComboBox::activated, this, &EvidencePage::showSheet);
}

void EvidencePage::display(Subject subject)
{
    m_subject = std::move(subject);
    m_title->setText(m_subject.title);
    m_list->setRows(
        int(m_subject.items.size()),
        [this](int index) {
            const Evidence &item = m_subject.items[size_t(index)];
            return ListRow{m_session.read([&](Store &store) { return displayTitle(store.get(item.task)); }),
                           item.detail};
        },
        m_subject.current);
    showItem();
}

void EvidencePage::showItem()
{
    const Evidence &item = m_subject.items.at(size_t(m_list->currentRow()));
    m_gradings.clear();
    m_grading->clear();
    m_session.read([&](Store &store) {
        for (const Id<Rubric> rubric : item.rubrics) {
            const QString author = displayName(store.get(store.get(rubric).author));
            for (const Rater &rater : gradersOf(store, item.response, rubric)) {
                m_gradings.emplace_back(rubric, rater.id);
                m_grading->addItem(Tr::tr("Graded by %1, on the rubric by %2").arg(displayName(rater), author));
            }
        }
        return true;
    });
    const auto wanted =
        std::ranges::find(m_gradings, m_subject.rater, [](const auto &grading) { return grading.second; });
    m_grading->setCurrentIndex(wanted == m_gradings.end() ? 0 : int(wanted - m_gradings.begin()));
    m_grading->setVisible(m_gradings.size() > 1);
    if (m_gradings.empty())
        m_gradings.emplace_back(item.rubrics.front(), m_subject.rater);
    showSheet();
}

void EvidencePage::showSheet()
{
    const Id<Response> response = m_subject.items.at(size_t(m_list->currentRow())).response;
    const auto grading = m_gradings.at(size_t(std::max(m_grading->currentIndex(), 0)));
    m_verdicts->setSheet(nullptr);
    m_sheet = m_session.read([&](Store &store) {
        return std::make_unique<GradeSheet>(store, SheetKey{response, grading.first}, grading.second);
    });
    if (!m_sheet) {
        m_reading->displayNothing();
        return;
    }
    const QString tag = m_sheet->task.tags.contains(m_subject.tag) || m_sheet->response.tags.contains(m_subject.tag)
                            ? QString()
                            : m_subject.tag;
    const bool blind = !m_session.isReviewing() && !m_session.read([&](Store &store) {
        return GradeSheet(store, m_sheet->key(), m_session.project().rater().id).isFinished();
    });
    if (blind)
        m_blindfold->post(
            MessageBar::Info,
            Tr::tr(
                "You have not graded this response, so other raters' verdicts stay hidden. Reviewer mode shows them, and is logged."),
            {{Tr::tr("Switch on reviewer mode"), [this] { m_session.actions().trigger("rater.review"); }}});
    else
        m_blindfold->hide();
    m_verdicts->setSheet(blind && grading.second != m_session.project().rater().id ? nullptr : m_sheet.get(), tag);
    m_reading->display(m_sheet->task, m_sheet->response,
                       blind ? Tr::tr("Response") : Tr::tr("Response by %1").arg(m_sheet->response.source));
    const Rubric &rubric = m_sheet->rubric.rubric;
    m_score->setText(Tr::tr("Score: %1")
                         .arg(scoreText(scoreOf(m_sheet->outline, m_sheet->marking.marks,
                                                m_subject.rule.value_or(rubric.rule), rubric.categoryWeights, tag))));
    m_basis->setText(m_session.read([&](Store &store) {
        return Tr::tr("Graded by %1 · rubric: %2")
            .arg(displayName(store.get(grading.second)), revisionName(store, m_sheet->rubric));
    }));
}

WithEvidence::WithEvidence(Session &session, const QString &owner, QWidget *page)
    : m_evidence(new EvidencePage(session, owner))
{
    addWidget(page);
    addWidget(m_evidence);
    connect(m_evidence, &EvidencePage::closed, this, [this] {
        dismiss();
        if (m_opener)
            m_opener->setFocus();
    });
}

void WithEvidence::open(EvidencePage::Subject subject)
{
    if (subject.items.empty())
        return;
    m_opener = focusWidget();
    setCurrentWidget(m_evidence);
    m_evidence->display(std::move(subject));
    m_evidence->setFocus();
}

} // namespace rubricator
