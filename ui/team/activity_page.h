#pragma once

#include "ui/session/workspace.h"
#include "ui/widgets/text_table.h"

#include <QComboBox>
#include <QPushButton>

namespace rubricator {

/// Who changed what, and when.
class ActivityPage : public Workspace
{
public:
    explicit ActivityPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void listPeople();
    void load(Loader::When when);

    QComboBox *m_who;
    TextTable *m_table;
    QPushButton *m_more;
    int m_limit = 0;
    Loader m_loader{session(), this};
};

} // namespace rubricator
