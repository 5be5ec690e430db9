#pragma once

#include "core/project/analysis/scores.h"
#include "ui/session/workspace.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace rubricator {

class WithEvidence;
class FilterChoices;
class IntervalChart;

/// The leaderboard and the chosen row's scores by tag. Every figure opens what is behind it.
class ScoresPage : public Workspace
{
public:
    explicit ScoresPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    QWidget *makeOverview();
    void load(Loader::When when);
    void showLeaderboardRows(std::vector<LeaderboardRow> leaderboardRows);
    void showChosen();
    void openLeaderboardRow(int index, int cell);
    void openTag(int index);
    void openEvidence(const QString &title, std::vector<SheetScore> sheets, const QString &tag);
    const LeaderboardRow *chosen() const;

    std::vector<LeaderboardRow> m_leaderboardRows;
    FilterChoices *m_choices;
    QComboBox *m_rule;
    IntervalChart *m_board;
    IntervalChart *m_tags;
    QLabel *m_verdict;
    QLabel *m_tagHeading;
    QStackedWidget *m_content;
    WithEvidence *m_pages;
    Loader m_loader{session(), this};
};

} // namespace rubricator
