#include "core/project/analysis/reweighting.h"

#include "core/project/authoring/revisions.h"
#include "core/scoring/score.h"
#include "core/store/rubrics.h"

namespace rubricator {

namespace {

bool weighAlike(const Gradebook::RubricEntry &a, const Gradebook::RubricEntry &b)
{
    return a.rubric.categoryWeights == b.rubric.categoryWeights &&
           std::ranges::equal(a.outline.nodes, b.outline.nodes,
                              [](const auto &x, const auto &y) { return x.id == y.id && x.weight == y.weight; });
}

} // namespace

Reweighting planReweighting(const Calibration &calibration, const Shares &shares, const Fit *fit)
{
    const WeightModel &model = calibration.model;
    const std::vector<Gradebook::RubricEntry> rubrics = model.reweighted(shares);
    std::vector<double> scores;
    for (const ScoredRow &row : model.rows) {
        const auto &[rubric, outline] = rubrics[size_t(row.rubric)];
        scores.push_back(scoreOf(outline, row.marks, rubric.rule, rubric.categoryWeights).lowest);
    }
    const auto exact = calibration.inSample(shares).pearson;
    const auto rounded = pearson(calibration.observations.predictions(scores), calibration.observations.values());

    Reweighting plan;
    for (size_t i = 0; i < rubrics.size(); ++i) {
        if (weighAlike(rubrics[i], model.rubrics[i]))
            continue;
        plan.before.push_back(model.rubrics[i]);
        plan.after.push_back(rubrics[i]);
    }
    if (exact)
        plan.rounding = Tr::tr("Rounding to the rubric's own scale takes the in-sample correlation from %1 to %2.")
                            .arg(figureText(exact, 3), figureText(rounded, 3));
    const bool fitted = fit && !fit->tuned && std::ranges::equal(shares, fit->shares, [](double a, double b) {
                            return std::abs(a - b) < 1e-9;
                        });
    plan.evidence =
        (fitted ? Tr::tr("Fitted. Held-out Pearson %1 to %2, gain %3 to %4.")
                      .arg(figureText(fit->before.pearson, 3), figureText(fit->after.pearson, 3),
                           figureText(fit->gain.spread->low, 3), figureText(fit->gain.spread->high, 3))
                : Tr::tr("Tuned by hand. In-sample Pearson %1 to %2.")
                      .arg(figureText(calibration.inSample(model.authors).pearson, 3), figureText(rounded, 3))) +
        u' ' +
        Tr::tr("Target: %1, n = %L2.").arg(calibration.target.describe()).arg(calibration.observations.all.size());
    return plan;
}

std::vector<QStringList> PreviewReweighting::operator()(Store &store) const
{
    constexpr size_t maxListed = 200;
    std::vector<QStringList> rows{{Tr::tr("Criterion"), Tr::tr("Now"), Tr::tr("New", "weight")}};
    for (size_t i = 0; i < plan.after.size() && rows.size() < maxListed; ++i) {
        const Gradebook::RubricEntry &before = plan.before[i];
        const Gradebook::RubricEntry &after = plan.after[i];
        for (const Category category : allOf<Category>()) {
            if (category != Category::None && after.rubric.rule == Rule::Categories)
                rows.push_back({displayName(category), formatNumber(before.rubric.categoryWeights.of(category, 1)),
                                formatNumber(after.rubric.categoryWeights.of(category, 1))});
        }
        for (size_t node = 0; node < after.outline.nodes.size(); ++node) {
            const Outline::Node &was = before.outline.nodes[node];
            const double weight = after.outline.nodes[node].weight;
            if (was.weight != weight)
                rows.push_back({wording(store.find(was.id).value_or(Criterion())).simplified(),
                                signedNumber(was.weight), signedNumber(weight)});
        }
    }
    return rows;
}

void ApplyReweighting::operator()(Store &store, Progress &progress) const
{
    for (size_t i = 0; i < plan.after.size(); ++i) {
        progress.report(double(i) / double(plan.after.size()));
        const auto &[wanted, outline] = plan.after[i];
        beginRubricEdit(store, wanted.id);
        FullRubric rubric = loadRubric(store, wanted.id);
        if (!weighAlike(plan.before[i], {rubric.rubric, Outline::of(rubric.criteria)}))
            throw Error(Tr::tr("A rubric has changed since these weights were worked out. Nothing was applied."));
        freezeIfChanged(store, wanted.id, by, Tr::tr("Before calibrating"));
        rubric.rubric.categoryWeights = wanted.categoryWeights;
        store.put(rubric.rubric);
        for (size_t node = 0; node < rubric.criteria.size(); ++node) {
            Criterion &criterion = rubric.criteria[node];
            // Zero has no sign, so the category remembers it.
            if (outline.nodes[node].weight == 0 && criterion.weight != 0 &&
                (criterion.weight < 0) != (criterion.category == Category::Pitfall))
                criterion.category = criterion.weight < 0 ? Category::Pitfall : Category::None;
            if (std::exchange(criterion.weight, outline.nodes[node].weight) != outline.nodes[node].weight)
                store.put(criterion);
        }
        addRevision(store, rubric, by, plan.evidence);
    }
}

} // namespace rubricator
