#pragma once

#include "core/project/analysis/scores.h"
#include "ui/charts/interval_chart.h"
#include "ui/session/filter_choices.h"
#include "ui/session/workspace.h"
#include "ui/widgets/text_table.h"

#include <QLabel>
#include <QStackedWidget>

namespace rubricator {

/// Each way of judging against people's ratings, with its scores for the sources and the criteria on which it flips.
class JudgesPage : public Workspace
{
public:
    explicit JudgesPage(Session &session);

protected:
    void refresh(const Changes &changes) override;

private:
    void load(Loader::When when);
    void showChosen();

    std::vector<WayOfJudging> m_ways;
    std::vector<FlipRate> m_flips;
    std::vector<Id<Criterion>> m_listed;
    FilterChoices *m_choices;
    TextTable *m_table;
    IntervalChart *m_sources;
    TextTable *m_flipTable;
    QLabel *m_flipNote;
    QStackedWidget *m_stack;
    Loader m_loader{session(), this};
};

} // namespace rubricator
