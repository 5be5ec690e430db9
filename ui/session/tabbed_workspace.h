#pragma once

#include "ui/session/workspace.h"

#include <QTabWidget>

namespace rubricator {

/// A workspace of several pages, each of which listens for itself.
class TabbedWorkspace : public Workspace
{
public:
    TabbedWorkspace(Session &session, const QString &accessibleName,
                    const std::vector<std::pair<QString, Workspace *>> &pages);
    /// On the first page.
    void reveal(qint64 item) override;
    qint64 position() const override;
    QTabWidget *tabs() const { return m_tabs; }

protected:
    void refresh(const Changes &) override {}

private:
    QTabWidget *m_tabs;
};

} // namespace rubricator
