#include "ui/calibrate/apply_dialog.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/text_table.h"

namespace rubricator {

void askToApply(QWidget *parent, Session &session, const Reweighting &plan)
{

    if (plan.after.empty()) {
        session.messages().post(MessageBar::Info,
                                Tr::tr("On the rubric's own scale, these weights round to the ones that it has."));
        return;
    }
    auto *dialog = new Dialog(
        parent, Tr::tr("Apply these weights"),
        Tr::tr("This changes %Ln rubric(s). The grades stay valid, and a revision records this evidence:", nullptr,
               int(plan.after.size())));
    auto *table = new TextTable(Tr::tr("Weights that change"));
    table->setRows(session.read(PreviewReweighting{plan}), 9);
    dialog->setMinimumWidth(620);
    dialog->add(label(plan.evidence));
    dialog->add(table);
    dialog->add(mutedLabel(plan.rounding));
    dialog
        ->setMainButton(Tr::tr("Apply"),
                        [&session, plan]() -> Result<> {
                            session.applyLong(ApplyReweighting{plan, session.project().rater().id},
                                              [&session] { session.confirmWithUndo(Tr::tr("Applied the weights.")); });
                            return {};
                        })
        ->setFocus();
    dialog->open();
}

} // namespace rubricator
