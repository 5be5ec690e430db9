#pragma once

#include "ui/compare/overview_page.h"
#include "ui/compare/pair_page.h"
#include "ui/session/tabbed_workspace.h"
#include "ui/session/workspace.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTabWidget>

namespace rubricator {

/// Two rubrics side by side, and two authors across the project. Both follow one way of matching.
class CompareWorkspace : public TabbedWorkspace
{
public:
    explicit CompareWorkspace(Session &session)
        : CompareWorkspace(session, new PairPage(session), new OverviewPage(session))
    {
    }

protected:
    void refresh(const Changes &changes) override;

private:
    CompareWorkspace(Session &session, PairPage *pairs, OverviewPage *overview);
    void showMethod();
    void chooseMatcher(Id<Rater> matcher);

    Id<Rater> m_matcher;
    QComboBox *m_method;
    QDoubleSpinBox *m_threshold;
    PairPage *m_pairs;
    OverviewPage *m_overview;
};

} // namespace rubricator
