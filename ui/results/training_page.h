#pragma once

#include "core/project/designs/training.h"
#include "ui/session/workspace.h"

class QLabel;
class QPushButton;

namespace rubricator {

class MessageBar;

/// The steps from verified flaws to a training set.
class TrainingPage : public Workspace
{
public:
    explicit TrainingPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void load(Loader::When when);
    void showSummary();
    void askToReserve();
    void exportExamples(bool reasoning);

    TrainingSummary m_summary;
    QLabel *m_reserved;
    QLabel *m_labels;
    QLabel *m_reasoning;
    QLabel *m_examples;
    QPushButton *m_testSplit;
    QPushButton *m_release;
    MessageBar *m_warning;
    Loader m_loader{session(), this};
};

} // namespace rubricator
