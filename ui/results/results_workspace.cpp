#include "ui/results/results_workspace.h"

#include "core/store/designs.h"
#include "core/store/tasks.h"
#include "ui/results/flaws_page.h"
#include "ui/results/scores_page.h"
#include "ui/widgets/controls.h"

#include <QTabWidget>

namespace rubricator {

ResultsWorkspace::ResultsWorkspace(Session &session)
    : Workspace(session), m_pages(named(new QTabWidget, Tr::tr("Kinds of result")))
{
    m_pages->addTab(new ScoresPage(session), Tr::tr("Scores"));
    m_pages->addTab(new FlawsPage(session), Tr::tr("Design flaws"));
    setLayout(column({m_pages}, 0, {0, 4, 0, 0}));
    setFocusProxy(m_pages->widget(0));
    if (session.read([](Store &store) { return findTasks(store, {.limit = 1}).empty() && hasDesigns(store); }))
        m_pages->setCurrentIndex(1);
}

void ResultsWorkspace::reveal(qint64 item)
{
    m_pages->setCurrentIndex(int(item - scoresPage));
}

} // namespace rubricator
