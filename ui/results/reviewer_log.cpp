#include "ui/results/reviewer_log.h"

#include "core/model/text.h"
#include "core/project/grading/reviewer_mode.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/text_table.h"

namespace rubricator {

void showReviewerLog(QWidget *parent, Session &session)
{
    auto *dialog = new Dialog(parent, Tr::tr("Reviewer mode"),
                              Tr::tr("While it is on, a rater sees sources and everyone's answers."));
    std::vector<QStringList> rows{{Tr::tr("Who"), Tr::tr("What"), Tr::tr("When")}};
    for (const ReviewerSwitch &each : session.read(LoadReviewerLog()))
        rows.push_back({each.who, each.what, whenText(each.when)});
    auto *table = new TextTable(Tr::tr("Log"));
    table->setRows(rows, 10);
    dialog->add(table);
    dialog->open();
}

} // namespace rubricator
