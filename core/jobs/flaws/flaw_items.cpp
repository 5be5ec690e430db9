#include "core/jobs/flaws/flaw_items.h"

#include "core/design/benchmark/quiz_maker.h"
#include "core/design/geometry.h"
#include "core/design/labels.h"
#include "core/jobs/ground_truth.h"
#include "core/model/votes.h"
#include "core/store/designs.h"
#include "core/store/quizzes.h"

namespace rubricator {

namespace {

std::vector<Region> changedRegions(const DesignBundle &bundle, Id<Label> label)
{
    std::vector<Region> regions;
    if (bundle.perturbation && bundle.perturbation->label == label) {
        for (const ElementChange &change : bundle.perturbation->changes) {
            if (const QRectF box = toFractions(change.after.rect(), bundle.design.size()) & QRectF(0, 0, 1, 1);
                !box.isEmpty())
                regions.push_back(Region::of(box));
        }
    }
    return regions;
}

FlawItem itemOf(Store &store, const DesignBundle &bundle, const DecidedLabel &decided)
{
    const Design &design = bundle.design;
    FlawItem item{.source = design.source ? design.source : design.id,
                  .name = design.name,
                  .label = decided.label,
                  .changed = changedRegions(bundle, decided.label.id)};
    Votes people;
    Votes models;
    for (const FullFinding &each : bundle.findings) {
        if (each.label.id != item.label.id)
            continue;
        item.findings.push_back(each);
        (each.rater.kind == RaterKind::Model ? models : people).add(each.finding.answer, RaterKind::Unknown);
    }
    bool flaw = decided.flaw;
    if (people.decision() == Decision::Open && !store.find(Ruling::idOf(design.id, item.label.id))) {
        item.basis = models.flaw == models.noFlaw ? FlawItem::Unlabelled : FlawItem::Model;
        flaw = models.flaw > models.noFlaw;
    }
    std::vector<Region> regions;
    for (const DecidedLabel::Place &place : decided.regions) {
        if (flaw && !place.box.rect().isEmpty())
            regions.push_back(Region::of(place.box.rect()));
    }
    for (const Protocol protocol : allOf<Protocol>()) {
        const Quiz made = makeQuiz(design, item.label.id, protocol, flaw, regions);
        item.quizzes.at(size_t(protocol)) = store.find(made.id).value_or(made);
    }
    return item;
}

} // namespace

Reserve loadReserve(Store &store)
{
    const std::optional<Setting> setting = store.find(Setting::idOf(Reserve::settingKey));
    return setting && !setting->value.isEmpty() ? fromJson<Reserve>(parseJson(setting->value.toUtf8())) : Reserve();
}

std::vector<FlawItem> loadFlawItems(Store &store, const Progress &progress)
{
    std::vector<FlawItem> items;
    store.snapshot([&] {
        std::vector<Label> labels = storedLabels(store);
        std::ranges::transform(labels, labels.begin(), withTexts);
        const std::vector<Id<Design>> sources = loadReserve(store).sources;
        const QSet<Id<Design>> reserved(sources.begin(), sources.end());
        for (const Id<Design> design : findDesigns(store, {.status = DesignQuery::Any})) {
            progress.throwIfCancelled();
            DesignBundle bundle{store.get(design), findingsOn(store, design)};
            if (bundle.design.hasPicture())
                addGroundTruth(store, bundle, labels, true);
            for (const DecidedLabel &decided : bundle.decided) {
                items.push_back(itemOf(store, bundle, decided));
                items.back().reserved = reserved.contains(items.back().source);
            }
        }
    });
    return items;
}

std::vector<FlawItem> benchmarkItems(Store &store, const Progress &progress)
{
    std::vector<FlawItem> items = loadFlawItems(store, progress);
    const bool hasReserve = !loadReserve(store).sources.empty();
    std::erase_if(items,
                  [&](const FlawItem &item) { return item.basis != FlawItem::People || item.reserved != hasReserve; });
    return items;
}

std::optional<Rationale> rationaleFor(Store &store, Id<Quiz> quiz, FlawTask task)
{
    const std::vector<Rationale> found = rationalesOf(store, quiz, task);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace rubricator
