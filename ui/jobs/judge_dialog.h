#pragma once

#include "core/project/judging.h"
#include "ui/session/session.h"
#include "ui/widgets/dialog.h"

class QSpinBox;

namespace rubricator {

class FilterChoices;

/// Chooses what a model judges, says what will be sent and where, and starts the job.
class JudgeDialog : public Dialog
{
public:
    JudgeDialog(QWidget *parent, Session &session);

private:
    void listProfiles();
    void estimate();
    JobDraft draft() const;

    Session &m_session;
    std::vector<Profile> m_profiles;
    QComboBox *m_profile;
    FilterChoices *m_choices;
    QSpinBox *m_repeats;
    QLabel *m_summary;
    QPushButton *m_start;
    Request m_estimating;
};

/// Fetches the key that the job needs, starts or continues it, and shows the jobs panel.
void startJobInWindow(Session &session, const JobDraft &draft);

} // namespace rubricator
