#pragma once

#include "core/project/grading/preferring.h"
#include "ui/session/workspace.h"
#include "ui/widgets/reading_pane.h"

#include "core/model/verdict.h"
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace rubricator {

/// Shows two responses to a task, with no sources, and asks which is better.
class DuelPage : public Workspace
{
public:
    explicit DuelPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    BackgroundWork load();
    void showDuel(size_t index);
    void answer(std::optional<size_t> side);
    std::optional<Preference> answerTo(const Duel &duel);

    std::vector<Duel> m_duels;
    size_t m_current = 0;
    std::array<ReadingPane *, 2> m_panes;
    std::array<QPushButton *, 3> m_buttons{};
    QLabel *m_progress;
    QStackedWidget *m_stack;
    Reloader m_loading{[this] { return load(); }};
};

} // namespace rubricator
