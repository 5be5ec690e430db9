#pragma once

#include "core/model/verdict.h"
#include "core/project/grading/preferences.h"
#include "ui/session/workspace.h"
#include "ui/widgets/reading_pane.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace rubricator {

/// Shows two responses to a task, with no sources, and asks which is better.
class PreferencePage : public Workspace
{
public:
    explicit PreferencePage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void showPairs(std::vector<PreferencePair> pairs);
    void showPair(size_t index);
    void answer(std::optional<size_t> side);

    std::vector<PreferencePair> m_pairs;
    size_t m_current = 0;
    std::array<ReadingPane *, 2> m_panes;
    std::array<QPushButton *, 3> m_buttons{};
    QLabel *m_progress;
    QStackedWidget *m_stack;
    Loader m_loading{session(), this};
};

} // namespace rubricator
