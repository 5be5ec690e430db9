#include "core/jobs/ground_truth.h"

#include "core/design/geometry.h"
#include "core/design/labels.h"
#include "core/store/designs.h"
#include "core/store/perturbations.h"

namespace rubricator {

namespace {

std::vector<DecidedLabel::Place> placesOf(const DesignBundle &bundle, Id<Label> label)
{
    std::vector<DecidedLabel::Place> places;
    for (const FullFinding &each : bundle.findings) {
        if (each.label.id != label || each.rater.kind == RaterKind::Model || !places.empty())
            continue;
        for (const Box &box : each.boxes)
            places.push_back({box});
    }
    if (!places.empty() || !bundle.perturbation || bundle.perturbation->label != label)
        return places;
    QHash<int, size_t> placeOf; // an element that changed twice has one place, where it ended up
    for (const ElementChange &change : bundle.perturbation->changes) {
        if (!placeOf.contains(change.element)) {
            placeOf.insert(change.element, places.size());
            places.push_back({{}, change.attribute, change.before});
        }
        places[placeOf[change.element]].box.setRect(toFractions(change.after.rect(), bundle.design.size()));
    }
    return places;
}

} // namespace

std::vector<Label> labelsOf(Store &store)
{
    std::vector<Label> labels = storedLabels(store);
    std::ranges::transform(labels, labels.begin(), withTexts);
    return labels;
}

void addGroundTruth(Store &store, DesignBundle &bundle, const std::vector<Label> &labels, bool trustUnverified)
{
    for (const Perturbation &question : perturbationsOf(store, bundle.design.id)) {
        if (!question.isControl())
            bundle.perturbation = question;
    }
    for (const Label &label : labels) {
        Votes votes;
        for (const FullFinding &each : bundle.findings) {
            if (each.label.id == label.id)
                votes.add(each.finding.answer, each.rater.kind);
        }
        if (const std::optional<FlawAdjudication> adjudication =
                store.find(FlawAdjudication::idOf(bundle.design.id, label.id)))
            votes.adjudication = adjudication->answer;
        const bool trusted = trustUnverified && votes.decision() == Decision::Open && bundle.perturbation &&
                             bundle.perturbation->label == label.id;
        if (votes.decision() == Decision::Flaw || trusted)
            bundle.decided.push_back({label, true, placesOf(bundle, label.id)});
        else if (votes.decision() == Decision::NoFlaw)
            bundle.decided.push_back({label, false});
    }
}

} // namespace rubricator
