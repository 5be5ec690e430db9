#pragma once

#include "core/store/team/conflicts.h"
#include "ui/session/workspace.h"
#include "ui/widgets/item_list.h"

#include <QLabel>

class QStackedWidget;

namespace rubricator {

/// What merges could not combine, with the versions side by side.
class ConflictsPage : public Workspace
{
public:
    explicit ConflictsPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    BackgroundWork load();
    void showChosen();
    QWidget *makeVersion(const Conflict &conflict, size_t index);
    void keep(size_t version);

    std::vector<Conflict> m_conflicts;
    ItemList *m_list;
    QLabel *m_count;
    QLabel *m_title;
    QLabel *m_about;
    QBoxLayout *m_versions;
    QStackedWidget *m_stack;
    Reloader m_loading{[this] { return load(); }};
};

} // namespace rubricator
