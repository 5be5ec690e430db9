#pragma once

#include "ui/session/tabbed_workspace.h"

namespace rubricator {

/// A page for each kind of result.
class ResultsWorkspace : public TabbedWorkspace
{
public:
    explicit ResultsWorkspace(Session &session);
};

} // namespace rubricator
