#pragma once

#include "ui/grade/preference_page.h"
#include "ui/grade/sheet_page.h"
#include "ui/session/tabbed_workspace.h"

namespace rubricator {

/// Grading by criteria, and by which of two responses is better.
class GradeWorkspace : public TabbedWorkspace
{
public:
    explicit GradeWorkspace(Session &session)
        : TabbedWorkspace(session, Tr::tr("Ways to grade"),
                          {{Tr::tr("By criteria"), new SheetPage(session)},
                           {Tr::tr("Which is better?"), new PreferencePage(session)}})
    {
    }
};

} // namespace rubricator
