#pragma once

#include "core/project/team/ledger.h"
#include "ui/session/workspace.h"

#include <QLabel>
#include <QPushButton>

class QProgressBar;

namespace rubricator {

/// Above the work in an assignment: whose it is, how far it has come, the lead's instructions, and the way to hand in.
class AssignmentBar : public QFrame
{
public:
    explicit AssignmentBar(Session &session);

private:
    BackgroundWork load();
    void showInstructions();
    void showHandIn(const OwnWork &work);

    Session &m_session;
    QString m_instructions;
    QLabel *m_title;
    QLabel *m_advice;
    QProgressBar *m_bar;
    QPushButton *m_read;
    QPushButton *m_showReturned;
    Id<Rubric> m_returned;
    Reloader m_loading{[this] { return load(); }};
    BackgroundWork m_handingIn;
};

} // namespace rubricator
