#pragma once

#include "core/project/designs/leaderboard.h"
#include "ui/session/workspace.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace rubricator {

class IntervalChart;
class TextTable;

/// The leaderboard of vision models on the project's design flaws.
class BenchmarkPage : public Workspace
{
public:
    explicit BenchmarkPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void load(Loader::When when);
    void showBoard();
    void openMisses(int row);
    FlawMetric chosenMetric() const;

    std::shared_ptr<const Leaderboard> m_board = std::make_shared<Leaderboard>();
    std::vector<const BenchmarkRow *> m_ranked;
    QComboBox *m_metric;
    IntervalChart *m_chart;
    TextTable *m_details;
    QLabel *m_note;
    QStackedWidget *m_stack;
    Loader m_loader{session(), this};
};

} // namespace rubricator
