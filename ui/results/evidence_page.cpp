#include "ui/results/evidence_page.h"

#include "core/project/revisions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/reading_pane.h"
#include "ui/widgets/sheet_view.h"

namespace rubricator {

EvidencePage::EvidencePage(Session &session)
    : m_session(session), m_title(headingLabel({}, 1.1)), m_score(headingLabel({}, 1.05)), m_basis(mutedLabel()),
      m_list(withRole(new ItemList(Tr::tr("Responses behind the figure")), "sidebar")),
      m_reading(new ReadingPane(session.project())), m_verdicts(new SheetView(false))
{
    QToolButton *back = actionButton(session.actions().add(
        this, {"results.back", Tr::tr("Back"), keys("Escape"), "back"}, [this] { emit closed(); }));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QPushButton *edit =
        button(Tr::tr("Open in Author"), [this] { m_session.goTo("author", m_sheet ? m_sheet->task.id.value : 0); });
    QWidget *right = panel(column({column({m_score, m_basis}, 2, {14, 12, 14, 8}), {m_verdicts, 1}}, 0), "surface");
    setLayout(column({row({back, {m_title, 1}, edit}, 12, {8, 8, 12, 8}),
                      {splitter(Qt::Horizontal, {{m_list, 260}, {m_reading, 490}, {right, 540}}), 1}},
                     0));
    setFocusProxy(m_list);
    connect(m_list, &ItemList::chosen, this, &EvidencePage::showSheet);
}

void EvidencePage::display(const QString &title, const Rater &rater, std::vector<SheetScore> sheets, const QString &tag)
{
    m_title->setText(title);
    m_rater = rater;
    m_tag = tag;
    m_sheets = std::move(sheets);
    std::ranges::stable_sort(m_sheets, {},
                             [](const SheetScore &sheet) { return std::pair(sheet.score.state, sheet.score.lowest); });
    m_list->setRows(
        int(m_sheets.size()),
        [this](int index) {
            const SheetScore &sheet = m_sheets[size_t(index)];
            return ListRow{m_session.read([&](Store &store) { return displayTitle(store.get(sheet.task)); }),
                           scoreText(sheet.score)};
        },
        0);
    showSheet(0);
}

void EvidencePage::showSheet(int index)
{
    const SheetScore &scored = m_sheets.at(size_t(index));
    m_verdicts->setSheet(nullptr);
    m_sheet = m_session.read([&](Store &store) {
        return std::make_unique<GradeSheet>(store, SheetKey{scored.response, scored.rubric}, m_rater.id);
    });
    if (!m_sheet) {
        m_reading->displayNothing();
        return;
    }
    const bool onCriteria = !m_sheet->task.tags.contains(m_tag) && !m_sheet->response.tags.contains(m_tag);
    m_verdicts->setSheet(m_sheet.get(), onCriteria ? m_tag : QString());
    m_reading->display(m_sheet->task, m_sheet->response, Tr::tr("Response by %1").arg(m_sheet->response.source));
    m_score->setText(Tr::tr("Score: %1").arg(scoreText(scored.score)));
    m_basis->setText(Tr::tr("Graded by %1 · rubric: %2").arg(displayName(m_rater), m_session.read([&](Store &store) {
        return revisionName(store, m_sheet->rubric);
    })));
}

} // namespace rubricator
