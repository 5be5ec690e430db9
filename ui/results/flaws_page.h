#pragma once

#include "core/project/analysis/flaw_results.h"
#include "ui/session/workspace.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace rubricator {

class IntervalChart;

/// How often each operator and severity was confirmed, each rater's false alarms, and the ties that wait for a
/// reviewer.
class FlawsPage : public Workspace
{
public:
    explicit FlawsPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void load(Loader::When when);
    void showReport();
    void browse(const QString &title, const FindQuestionsBehind &figure);

    FlawReport m_report;
    IntervalChart *m_operators;
    IntervalChart *m_raters;
    QLabel *m_summary;
    QPushButton *m_ties;
    QStackedWidget *m_stack;
    Loader m_browsing{session(), this};
    Loader m_loader{session(), this};
};

} // namespace rubricator
