#pragma once

#include "ui/session/tabbed_workspace.h"

namespace rubricator {

/// A page for each kind of result.
class ResultsWorkspace : public TabbedWorkspace
{
public:
    explicit ResultsWorkspace(Session &session);
    /// The item is a ResultsPage.
    void reveal(qint64 item) override { tabs()->setCurrentIndex(int(item - ScoresTab)); }
};

} // namespace rubricator
