#pragma once

#include "core/project/team/team_report.h"
#include "ui/session/workspace.h"
#include "ui/widgets/text_table.h"

#include <QLabel>
#include <QLayout>

class QStackedWidget;

namespace rubricator {

/// Each person's progress, pace and accuracy, and what a lead does about them.
class PeoplePage : public Workspace
{
public:
    explicit PeoplePage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    QLayout *makePersonButtons();
    BackgroundWork load();
    void showMembers(std::vector<MemberReport> members);
    void askForOther(const Rater &person, const QString &title, const QString &explanation, bool mayBeNew,
                     const std::function<void(Id<Rater>, const QString &)> &act);

    std::vector<MemberReport> m_members;
    TextTable *m_table;
    QLabel *m_summary;
    QStackedWidget *m_stack;
    Reloader m_loading{[this] { return load(); }};
};

} // namespace rubricator
