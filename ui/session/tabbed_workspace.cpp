#include "ui/session/tabbed_workspace.h"

#include "ui/widgets/controls.h"

namespace rubricator {

TabbedWorkspace::TabbedWorkspace(Session &session, const QString &accessibleName,
                                 const std::vector<std::pair<QString, Workspace *>> &pages)
    : Workspace(session), m_tabs(named(new QTabWidget, accessibleName))
{
    for (const auto &[title, page] : pages) {
        page->setWindowTitle(title);
        m_tabs->addTab(page, title);
    }
    setLayout(column({m_tabs}, 0, {0, 4, 0, 0}));
    setFocusProxy(m_tabs->widget(0));
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this] { setFocus(); }, Qt::QueuedConnection);
}

qint64 TabbedWorkspace::position() const
{
    return m_tabs->currentIndex() == 0 ? static_cast<Workspace *>(m_tabs->widget(0))->position() : 0;
}

void TabbedWorkspace::reveal(qint64 item)
{
    m_tabs->setCurrentIndex(0);
    static_cast<Workspace *>(m_tabs->widget(0))->reveal(item);
}

} // namespace rubricator
