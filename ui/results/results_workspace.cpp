#include "ui/results/results_workspace.h"

#include "core/store/designs.h"
#include "core/store/tasks.h"
#include "ui/results/checks_page.h"
#include "ui/results/flaws_page.h"
#include "ui/results/scores_page.h"
#include "ui/widgets/controls.h"

#include <QTabWidget>

namespace rubricator {

ResultsWorkspace::ResultsWorkspace(Session &session)
    : Workspace(session), m_pages(named(new QTabWidget, Tr::tr("Kinds of result")))
{
    m_pages->addTab(new ScoresPage(session), Tr::tr("Scores"));
    m_pages->addTab(new ChecksPage(session), Tr::tr("Rubric checks"));
    m_pages->addTab(new FlawsPage(session), Tr::tr("Design flaws"));
    setLayout(column({m_pages}, 0, {0, 4, 0, 0}));
    setFocusProxy(m_pages->widget(0));
    connect(m_pages, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_pages->currentWidget()); });
    if (session.read([](Store &store) { return findTasks(store, {.limit = 1}).empty() && hasDesigns(store); }))
        m_pages->setCurrentIndex(int(flawsPage - scoresPage));
}

void ResultsWorkspace::reveal(qint64 item)
{
    m_pages->setCurrentIndex(int(item - scoresPage));
}

} // namespace rubricator
