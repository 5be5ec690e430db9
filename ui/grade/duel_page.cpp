#include "ui/grade/duel_page.h"

#include "ui/widgets/controls.h"

#include <QScrollBar>

namespace rubricator {

DuelPage::DuelPage(Session &session)
    : Workspace(session), m_panes{named(new ReadingPane(session.project()), Tr::tr("Response A")),
                                  named(new ReadingPane(session.project()), Tr::tr("Response B"))},
      m_progress(mutedLabel()), m_stack(new QStackedWidget)
{
    const AddAction add = session.actions().adder(this, "duel", [this] { return !m_duels.empty(); });
    m_buttons = {keyButton(add({"a", Tr::tr("A is better"), keys("A")}, [this] { answer(0); })),
                 keyButton(add({"b", Tr::tr("B is better"), keys("B")}, [this] { answer(1); })),
                 keyButton(add({"equal", Tr::tr("Equal"), keys("E")}, [this] { answer({}); }))};
    add({"back", Tr::tr("Go back"), keys("Backspace")}, [this] { showDuel(m_current - size_t(m_current > 0)); });
    add({"skip", Tr::tr("Skip"), keys("Return", "Enter")}, [this] { showDuel((m_current + 1) % m_duels.size()); });
    add({"scroll", Tr::tr("Scroll the text down"), keys("Space")}, [this] {
        for (ReadingPane *pane : m_panes)
            pane->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    });
    QLabel *hints = hintLabel(session.actions().hints({"duel.back", "duel.skip", "duel.scroll"}));
    hints->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_stack->addWidget(emptyState(
        "compare", Tr::tr("No pairs yet"),
        Tr::tr(
            "This shows two responses to one task and asks which is better. It needs a task with two or more responses."),
        {button(Tr::tr("Go to Author"), [&session] { session.goTo(Mode::Author); }, "primary")}));
    m_stack->addWidget(
        panel(column({{splitter(Qt::Horizontal, {{m_panes[0], 1}, {m_panes[1], 1}}), 1},
                      panel(row({{m_progress, 3}, {m_buttons[0], 2}, {m_buttons[2], 1}, {m_buttons[1], 2}, {hints, 3}},
                                8, {14, 10, 14, 10}),
                            "footer")},
                     0)));
    setLayout(row({m_stack}));
    setFocusProxy(m_panes[0]);
}

void DuelPage::refresh(const Changes &changes)
{
    if (changes.touches<Task, Response>() || !changes.knowsRows<Preference>()) {
        m_loading.load(Loader::Soon, ListDuels{session().me()},
                       [this](std::vector<Duel> duels) { showDuels(std::move(duels)); });
        return;
    }
    // After an undo, the rater should see which pair it was.
    for (const Id<Preference> id : changes.rows<Preference>()) {
        const auto duel = std::ranges::find(m_duels, id, [&](const Duel &each) {
            return Preference::idOf(each.responses[0], each.responses[1], project().rater().id);
        });
        if (duel == m_duels.end())
            continue;
        duel->answered = session().read(HasPreferred{session().me(), *duel});
        showDuel(size_t(duel - m_duels.begin()));
    }
}

void DuelPage::showDuels(std::vector<Duel> duels)
{
    const auto open = m_duels.empty() ? Duel().responses : m_duels[m_current].responses;
    m_duels = std::move(duels);
    m_stack->setCurrentIndex(int(!m_duels.empty()));
    auto resume = std::ranges::find(m_duels, open, &Duel::responses);
    if (resume == m_duels.end())
        resume = std::ranges::find(m_duels, false, &Duel::answered);
    if (!m_duels.empty())
        showDuel(size_t(resume - m_duels.begin()) % m_duels.size());
    if (isVisible() && !open[0])
        setFocus();
}

void DuelPage::showDuel(size_t index)
{
    m_current = index;
    const Duel &duel = m_duels[index];
    const auto [task, responses, given] = session().read(LoadDuel{session().me(), duel});
    for (size_t side = 0; side < 2; ++side) {
        m_panes.at(side)->display(task, responses.at(side), m_panes.at(side)->accessibleName());
        m_buttons.at(side)->setChecked(given && given->preferred == duel.responses.at(side));
    }
    m_buttons[2]->setChecked(given && !given->preferred);
    m_progress->setText(Tr::tr("Pair %L1 of %L2 · %L3 answered")
                            .arg(index + 1)
                            .arg(m_duels.size())
                            .arg(std::ranges::count(m_duels, true, &Duel::answered)));
}

void DuelPage::answer(std::optional<size_t> side)
{
    const Duel duel = m_duels[m_current];
    const Id<Response> preferred = side ? duel.responses.at(*side) : Id<Response>();
    const bool saved = session().apply(PreferResponse{session().me(), duel, preferred});
    for (size_t ahead = 1; saved && ahead < m_duels.size(); ++ahead) {
        if (const size_t next = (m_current + ahead) % m_duels.size(); !m_duels[next].answered) {
            showDuel(next);
            return;
        }
    }
    showDuel(m_current);
    if (saved)
        session().messages().post(MessageBar::Success, Tr::tr("You have answered every pair."),
                                  {{Tr::tr("Calibrate"), [this] { session().goTo(Mode::Calibrate); }}});
}

} // namespace rubricator
