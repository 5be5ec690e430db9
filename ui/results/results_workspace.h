#pragma once

#include "ui/session/workspace.h"

class QTabWidget;

namespace rubricator {

/// A page for each kind of result.
class ResultsWorkspace : public Workspace
{
public:
    explicit ResultsWorkspace(Session &session);
    /// The item is one of the pages in session.h.
    void reveal(qint64 item) override;

protected:
    void refresh(const Changes &) override {} // each page listens for itself

private:
    QTabWidget *m_pages;
};

} // namespace rubricator
