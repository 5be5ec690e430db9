#pragma once

#include "ui/author/problems_view.h"
#include "ui/session/filter_choices.h"
#include "ui/session/workspace.h"

#include <QComboBox>
#include <QLabel>

namespace rubricator {

/// The problems of every rubric in the project.
class ChecksPage : public Workspace
{
public:
    explicit ChecksPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void load(Loader::When when);

    FilterChoices *m_choices;
    QComboBox *m_check;
    QLabel *m_summary;
    ProblemsView *m_view;
    Loader m_loading{session(), m_view};
};

} // namespace rubricator
