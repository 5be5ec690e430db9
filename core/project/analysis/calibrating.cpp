#include "core/project/analysis/calibrating.h"

#include "core/model/text.h"
#include "core/project/authoring/revisions.h"
#include "core/scoring/score.h"
#include "core/store/rubrics.h"
#include "core/store/verdicts.h"

#include <set>

namespace rubricator {

namespace {

constexpr int mostDials = 200;
constexpr int fewestForOwnRubric = 10;

using SetChoices = std::vector<Calibration::Choice<DialSet>>;

void addRubricSets(SetChoices &sets, Store &store, const Gradebook::RubricEntry &entry)
{
    const QString subject = rubricSubject(store, entry.rubric);
    if (entry.rubric.rule != Rule::Tree) {
        if (entry.rubric.rule != Rule::Categories && entry.outline.gradedCount() <= mostDials)
            sets.push_back({{entry.rubric.id}, Tr::tr("Each criterion of %1").arg(subject)});
        return;
    }
    std::map<int, int> children;
    for (const Outline::Node &node : entry.outline.nodes)
        ++children[node.parent];
    for (const auto &[parent, count] : children) {
        const Id<Criterion> id = parent < 0 ? Id<Criterion>() : entry.outline.nodes[size_t(parent)].id;
        if (count > 1 && count <= mostDials)
            sets.push_back({{entry.rubric.id, id},
                            id ? Tr::tr("Under “%1” in %2").arg(excerpt(wording(store.get(id)), 50), subject)
                               : Tr::tr("The top level of %1").arg(subject)});
    }
}

SetChoices dialSetChoices(Store &store, const Gradebook &book)
{
    std::vector<int> graded(book.rubrics.size());
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const Outline &outline = book.rubric(sheet).outline;
        const auto isOwn = [&](const Grade &grade) {
            return std::ranges::find(outline.nodes, grade.criterion, &Outline::Node::id) != outline.nodes.end();
        };
        graded[size_t(sheet.rubric)] += int(std::ranges::any_of(book.response(sheet).grades, isOwn));
    }
    std::vector<size_t> order(graded.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return -graded[i]; });

    SetChoices sets;
    std::vector<std::pair<Id<Rater>, std::set<QString>>> tagSets;
    for (const size_t index : order) {
        const Gradebook::RubricEntry &entry = book.rubrics[index];
        if (graded[index] >= (entry.rubric.task ? fewestForOwnRubric : 1))
            addRubricSets(sets, store, entry);
        if (graded[index] == 0 || entry.rubric.rule == Rule::Tree)
            continue;
        auto own = std::ranges::find(tagSets, entry.rubric.author, [](const auto &each) { return each.first; });
        if (own == tagSets.end())
            own = tagSets.insert(own, {entry.rubric.author, {}});
        for (const Outline::Node &node : entry.outline.nodes) {
            if (node.category != Category::None || node.weight < 0)
                own->second.insert({QString()});
            for (const QString &tag : node.tags) {
                if (tag.indexOf(u':') > 0 && entry.rubric.rule != Rule::Categories)
                    own->second.insert(tag.section(u':', 0, 0));
            }
        }
    }
    for (const auto &[author, names] : tagSets) {
        for (const QString &name : names)
            sets.push_back({{.author = author, .tagSet = name},
                            (name.isEmpty() ? Tr::tr("The categories") : Tr::tr("The “%1” tags").arg(name)) + u' ' +
                                Tr::tr("in all rubrics by %1").arg(displayName(book.raters[author]))});
    }
    return sets;
}

std::vector<Calibration::Choice<Target>> targetChoices(const Gradebook &book,
                                                       const std::vector<Preference> &preferences)
{
    // People before judges, everyone before one, and overall ratings before preferences before other measures.
    std::map<std::tuple<bool, QString, int, QString>, Target> found;
    QSet<std::pair<Id<Rater>, QString>> seen;
    const auto note = [&](Id<Rater> rater, const QString &measure) {
        if (seen.contains({rater, measure}))
            return;
        seen.insert({rater, measure});
        const int rank = measure == Rating::overall ? 0 : measure.isEmpty() ? 1 : 2;
        for (const QString &name : {book.raters[rater].name, QString()}) {
            if (!name.isEmpty() || !book.isModel(rater))
                found[{book.isModel(rater), name, rank, measure}] = {{measure, name}, measure.isEmpty()};
        }
    };
    for (const Gradebook::ResponseEntry &response : book.responses) {
        for (const Rating &rating : response.ratings)
            note(rating.rater, rating.measure);
    }
    for (const Preference &preference : preferences)
        note(preference.rater, {});
    std::vector<Calibration::Choice<Target>> choices;
    choices.reserve(found.size());
    for (const auto &[key, target] : found)
        choices.push_back({target, std::get<0>(key) ? Tr::tr("%1 (model)").arg(target.describe()) : target.describe()});
    return choices;
}

bool weighAlike(const Gradebook::RubricEntry &a, const Gradebook::RubricEntry &b)
{
    return a.rubric.categoryWeights == b.rubric.categoryWeights &&
           std::ranges::equal(a.outline.nodes, b.outline.nodes,
                              [](const auto &x, const auto &y) { return x.id == y.id && x.weight == y.weight; });
}

} // namespace

Correlations Calibration::inSample(const Shares &shares) const
{
    return Correlations::of(observations.predictions(scoresOf(dials.rows, shares)), observations.values());
}

Calibration loadCalibration(Store &store, const CalibrationOptions &options, Progress &progress)
{
    Calibration made;
    store.snapshot([&] {
        Gradebook book = loadGradebook(store, options.verdicts, progress);
        std::erase_if(book.sheets, [](const Gradebook::Sheet &sheet) { return sheet.onlyTagged; });
        const std::vector<Preference> preferences = store.all<Preference>();
        made.sets = dialSetChoices(store, book);
        made.targets = targetChoices(book, preferences);
        const bool peopleHaveRated = !made.targets.empty() && made.targets.front().value.ratings.rater.isEmpty();
        made.target = options.target.value_or(peopleHaveRated || (options.modelMayStandIn && !made.targets.empty())
                                                  ? made.targets.front().value
                                                  : Target());
        if (made.sets.empty())
            return;
        const bool offered =
            options.set && std::ranges::count(made.sets, *options.set, &Calibration::Choice<DialSet>::value) > 0;
        made.dials = Dials::of(book, offered ? *options.set : made.sets.front().value);
        for (Dial &dial : made.dials.dials)
            dial.name = dial.criterion ? wording(store.get(dial.criterion)) : dial.name;
        made.observations = Observations::of(book, made.dials, preferences, made.target);
    });
    return made;
}

Reweighing planReweighing(const Calibration &calibration, const Shares &shares, const Fit *fit)
{
    const Dials &dials = calibration.dials;
    const std::vector<Gradebook::RubricEntry> rubrics = dials.reweighed(shares);
    std::vector<double> scores;
    for (const ScoredRow &row : dials.rows) {
        const auto &[rubric, outline] = rubrics[size_t(row.rubric)];
        scores.push_back(scoreOf(outline, row.marks, rubric.rule, rubric.categoryWeights).lowest);
    }
    const auto exact = calibration.inSample(shares).pearson;
    const auto rounded = pearson(calibration.observations.predictions(scores), calibration.observations.values());

    Reweighing plan;
    for (size_t i = 0; i < rubrics.size(); ++i) {
        if (weighAlike(rubrics[i], dials.rubrics[i]))
            continue;
        plan.before.push_back(dials.rubrics[i]);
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
                      .arg(figureText(calibration.inSample(dials.authors).pearson, 3), figureText(rounded, 3))) +
        u' ' +
        Tr::tr("Target: %1, n = %L2.").arg(calibration.target.describe()).arg(calibration.observations.all.size());
    return plan;
}

void applyReweighing(Store &store, const Reweighing &plan, Id<Rater> by, Progress &progress)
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
