#include "ui/calibrate/apply_dialog.h"

#include "core/model/text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/text_table.h"

namespace rubricator {

void askToApply(QWidget *parent, Session &session, const Reweighing &plan)
{
    constexpr size_t mostListed = 200;
    if (plan.after.empty()) {
        session.messages().post(MessageBar::Info,
                                Tr::tr("On the rubric's own scale, these weights round to the ones that it has."));
        return;
    }
    std::vector<QStringList> rows{{Tr::tr("Criterion"), Tr::tr("Now"), Tr::tr("New", "weight")}};
    for (size_t i = 0; i < plan.after.size() && rows.size() < mostListed; ++i) {
        const Gradebook::RubricEntry &before = plan.before[i];
        const Gradebook::RubricEntry &after = plan.after[i];
        for (const Category category : allOf<Category>()) {
            if (category != Category::None && after.rubric.rule == Rule::Categories)
                rows.push_back({displayName(category), formatNumber(before.rubric.categoryWeights.of(category, 1)),
                                formatNumber(after.rubric.categoryWeights.of(category, 1))});
        }
        for (size_t node = 0; node < after.outline.nodes.size(); ++node) {
            if (const Outline::Node &was = before.outline.nodes[node]; was.weight != after.outline.nodes[node].weight)
                rows.push_back({session.read([&](Store &store) { return wording(store.get(was.id)).simplified(); }),
                                signedNumber(was.weight), signedNumber(after.outline.nodes[node].weight)});
        }
    }
    auto *dialog = new Dialog(
        parent, Tr::tr("Apply these weights"),
        Tr::tr("This changes %Ln rubric(s). The grades stay valid, and a revision records this evidence:", nullptr,
               int(plan.after.size())));
    auto *table = new TextTable(Tr::tr("Weights that change"));
    table->setRows(rows, 9);
    dialog->setMinimumWidth(620);
    dialog->add(label(plan.evidence));
    dialog->add(table);
    dialog->add(mutedLabel(plan.rounding));
    dialog
        ->setMainButton(Tr::tr("Apply"),
                        [&session, plan]() -> Result<> {
                            session.applyLong(
                                {Tr::tr("Apply calibrated weights")},
                                [plan, by = session.project().rater().id](Store &store, Progress &progress) {
                                    applyReweighing(store, plan, by, progress);
                                },
                                [&session] { session.confirmWithUndo(Tr::tr("Applied the weights.")); });
                            return {};
                        })
        ->setFocus();
    dialog->open();
}

} // namespace rubricator
