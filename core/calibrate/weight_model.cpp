#include "core/calibrate/weight_model.h"

#include "core/model/tr.h"
#include "core/scoring/score.h"

#include <QMap>

#include <map>

namespace rubricator {

namespace {

using Entry = Gradebook::RubricEntry;

/// A penalty that has been calibrated down to zero is still known by its category.
bool isPenalty(const Outline::Node &node, Rule rule)
{
    return node.weight < 0 || (node.weight == 0 && node.category == Category::Pitfall && rule != Rule::Tree);
}

QString groupOf(const Outline::Node &node, Rule rule, const QString &tagSet)
{
    if (!tagSet.isEmpty()) {
        const auto tag =
            std::ranges::find_if(node.tags, [&](const QString &each) { return each.startsWith(tagSet + u':'); });
        return tag == node.tags.end() ? QString() : *tag;
    }
    if (node.category != Category::None)
        return keyOf(node.category);
    if (node.weight < 0)
        return keyOf(Category::Pitfall);
    return keyOf(rule == Rule::Categories ? Category::Important : Category::None);
}

bool isTurned(const WeightSet &set, const Entry &entry, size_t index)
{
    const Outline::Node &node = entry.outline.nodes[index];
    if (entry.rubric.rule != Rule::Tree)
        return node.graded;
    const bool holdsAny =
        node.graded || (index + 1 < entry.outline.nodes.size() && entry.outline.nodes[index + 1].parent == int(index));
    return holdsAny && (node.parent < 0 ? Id<Criterion>() : entry.outline.nodes[size_t(node.parent)].id) == set.parent;
}

void makeWeights(WeightModel &made)
{
    QMap<QString, double> groups;
    for (const Entry &entry : made.rubrics) {
        const std::vector<double> shares =
            effectiveWeights(entry.outline, entry.rubric.rule, entry.rubric.categoryWeights);
        for (size_t i = 0; i < shares.size(); ++i) {
            const Outline::Node &node = entry.outline.nodes[i];
            if (!isTurned(made.set, entry, i))
                continue;
            if (made.set.rubric) {
                made.weights.push_back({.criterion = node.id, .penalty = isPenalty(node, entry.rubric.rule)});
                made.authors.push_back(std::abs(node.weight));
            } else if (shares[i] > 0) {
                groups[groupOf(node, entry.rubric.rule, made.set.tagSet)] += shares[i];
            }
        }
    }
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        const QString name = made.set.tagSet.isEmpty() ? displayName(*fromKey<Category>(group.key())) : group.key();
        made.weights.push_back({name.isEmpty() ? Tr::tr("All others") : name,
                                {},
                                group.key(),
                                made.set.tagSet.isEmpty() && group.key() == keyOf(Category::Pitfall)});
        made.authors.push_back(*group);
    }
    const double sum = std::accumulate(made.authors.begin(), made.authors.end(), 0.0);
    for (double &share : made.authors)
        share = sum > 0 ? share / sum : 1 / double(made.authors.size());
}

std::vector<Mark> pooledMarks(const Gradebook &book, const Gradebook::Sheet &sheet)
{
    std::vector<Mark> pooled(book.rubric(sheet).outline.nodes.size());
    for (const Id<Rater> rater : scoringRaters(book, sheet)) {
        const std::vector<Mark> marks = book.marks(sheet, rater);
        for (size_t i = 0; i < marks.size(); ++i) {
            pooled[i].state = std::max(pooled[i].state, marks[i].state);
            if (marks[i].state == Mark::Valued)
                pooled[i].x += (marks[i].x - pooled[i].x) / ++pooled[i].repeats;
        }
    }
    return pooled;
}

void fillFromTree(ScoredRow &row, const Entry &entry, const std::vector<int> &weightIndexOf, double score)
{
    const std::vector<Outline::Node> &nodes = entry.outline.nodes;
    const std::vector<std::optional<double>> scores = treeScores(entry.outline, row.marks);
    std::map<int, double> weightBelow;
    int level = -1;
    for (size_t i = 0; i < nodes.size(); ++i) {
        weightBelow[nodes[i].parent] += scores[i] ? nodes[i].weight : 0;
        if (weightIndexOf[i] < 0)
            continue;
        level = nodes[i].parent;
        row.earned[size_t(weightIndexOf[i])] = scores[i].value_or(0);
        row.possible[size_t(weightIndexOf[i])] = scores[i] ? 1 : 0;
    }
    for (int above = level; above >= 0; above = nodes[size_t(above)].parent) {
        const Outline::Node &node = nodes[size_t(above)];
        row.span *= scores[size_t(above)] && node.weight > 0 ? node.weight / weightBelow[node.parent] : 0;
    }
    row.base = level < 0 ? 0 : score - row.span * scores[size_t(level)].value_or(0);
}

void fillFromList(ScoredRow &row, const WeightModel &made, const Entry &entry, const std::vector<int> &weightIndexOf)
{
    const Rule rule = entry.rubric.rule;
    const bool onlyPenalties = std::ranges::none_of(
        entry.outline.nodes, [](const Outline::Node &node) { return node.graded && node.weight > 0; });
    row.clamped = rule == Rule::Clamped;
    for (size_t i = 0; i < weightIndexOf.size(); ++i) {
        if (weightIndexOf[i] < 0 || row.marks[i].state != Mark::Valued)
            continue;
        const auto index = size_t(weightIndexOf[i]);
        const Outline::Node &node = entry.outline.nodes[i];
        const double x = row.marks[i].x;
        const double own = rule == Rule::Categories ? entry.rubric.categoryWeights.of(node.category, node.weight)
                                                    : std::abs(node.weight);
        const double unit = made.set.rubric ? 1 : own / made.authors[index];
        const bool penalty = isPenalty(node, rule);
        const bool creditsAbsence = rule == Rule::Categories || (row.clamped && onlyPenalties);
        double credit = x;
        if (penalty)
            credit = creditsAbsence ? 1 - x : -x;
        row.earned[index] += unit * credit;
        row.possible[index] += !penalty || creditsAbsence ? unit : 0;
    }
}

} // namespace

std::optional<double> ScoredRow::ratio(const Shares &shares) const
{
    const double whole = std::inner_product(shares.begin(), shares.end(), possible.begin(), 0.0);
    return whole > 1e-12 ? std::optional(std::inner_product(shares.begin(), shares.end(), earned.begin(), 0.0) / whole)
                         : std::nullopt;
}

double ScoredRow::score(const Shares &shares) const
{
    const double value = base + span * ratio(shares).value_or(0);
    return clamped ? std::clamp(value, 0.0, 1.0) : value;
}

int WeightModel::weightIndexOf(const Entry &entry, size_t node) const
{
    if (!isTurned(set, entry, node))
        return -1;
    const Outline::Node &turned = entry.outline.nodes[node];
    const auto found = set.rubric
                           ? std::ranges::find(weights, turned.id, &Weight::criterion)
                           : std::ranges::find(weights, groupOf(turned, entry.rubric.rule, set.tagSet), &Weight::group);
    return found == weights.end() ? -1 : int(found - weights.begin());
}

WeightModel WeightModel::of(const Gradebook &book, const WeightSet &set)
{
    WeightModel made{set};
    QHash<Id<Rubric>, int> places;
    for (const Entry &entry : book.rubrics) {
        const Rubric &rubric = entry.rubric;
        // Under "categories" a criterion's own weight counts for nothing, and in a tree only against its siblings.
        const bool chosen = set.rubric ? rubric.id == set.rubric && rubric.rule != Rule::Categories
                                       : rubric.author == set.author && rubric.rule != Rule::Tree &&
                                             (set.tagSet.isEmpty() || rubric.rule != Rule::Categories);
        if (!chosen)
            continue;
        places.insert(rubric.id, int(made.rubrics.size()));
        made.rubrics.push_back(entry);
    }
    makeWeights(made);
    std::vector<std::vector<int>> weightModelOf;
    for (const Entry &entry : made.rubrics) {
        weightModelOf.emplace_back();
        for (size_t i = 0; i < entry.outline.nodes.size(); ++i)
            weightModelOf.back().push_back(made.weightIndexOf(entry, i));
    }
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const Entry &entry = book.rubric(sheet);
        const Gradebook::ResponseEntry &response = book.response(sheet);
        if (!places.contains(entry.rubric.id) || (!made.rows.empty() && made.rows.back().response == response.id))
            continue;
        ScoredRow row{response.task,
                      response.id,
                      places[entry.rubric.id],
                      response.source,
                      pooledMarks(book, sheet),
                      Shares(made.weights.size()),
                      Shares(made.weights.size())};
        const std::optional<double> score =
            scoreOf(entry.outline, row.marks, entry.rubric.rule, entry.rubric.categoryWeights).value();
        made.incomplete += int(!score && std::ranges::any_of(row.marks, &Mark::answered));
        if (!score)
            continue;
        const std::vector<int> &weightIndexOf = weightModelOf[size_t(row.rubric)];
        if (entry.rubric.rule == Rule::Tree)
            fillFromTree(row, entry, weightIndexOf, *score);
        else
            fillFromList(row, made, entry, weightIndexOf);
        made.rows.push_back(std::move(row));
    }
    return made;
}

std::vector<Entry> WeightModel::reweighted(const Shares &shares) const
{
    std::vector<Entry> changed = rubrics;
    for (Entry &entry : changed) {
        const bool byCategory = entry.rubric.rule == Rule::Categories;
        std::vector<std::pair<double *, double>> targets;
        for (size_t i = 0; i < entry.outline.nodes.size() && !byCategory; ++i) {
            Outline::Node &node = entry.outline.nodes[i];
            const int index = weightIndexOf(entry, i);
            if (index < 0)
                continue;
            const double sign = weights[size_t(index)].penalty ? -1 : 1;
            const double factor = set.rubric ? sign : node.weight / authors[size_t(index)];
            targets.emplace_back(&node.weight, shares[size_t(index)] * factor);
        }
        CategoryWeights::fields(entry.rubric.categoryWeights, [&](const char *key, double &weight) {
            const auto index =
                size_t(std::ranges::find(weights, QString::fromLatin1(key), &Weight::group) - weights.begin());
            if (byCategory)
                targets.emplace_back(&weight,
                                     index < weights.size() ? weight * shares[index] / authors[index] : weight);
        });
        double largest = 0;
        double largestBefore = 0;
        bool whole = !byCategory;
        for (const auto &[weight, wanted] : targets) {
            largest = std::max(largest, std::abs(wanted));
            largestBefore = std::max(largestBefore, std::abs(*weight));
            whole = whole && *weight == std::floor(*weight);
        }
        // With nothing positive left, a rubric would score no response at all.
        if (std::ranges::none_of(targets, [&](const auto &each) { return each.second > 0; }) &&
            (entry.rubric.rule != Rule::Clamped || largest == 0))
            continue;
        const double step = whole ? 1 : std::pow(10, 2 - std::floor(std::log10(largestBefore)));
        for (const auto &[weight, wanted] : targets)
            *weight = std::round(wanted / largest * (whole ? 10 : largestBefore) * step) / step + 0.0;
    }
    return changed;
}

Shares withShare(Shares shares, const std::vector<bool> &locked, size_t index, double share)
{
    double others = 0;
    double count = 0;
    for (size_t i = 0; i < shares.size(); ++i) {
        others += locked[i] || i == index ? 0 : shares[i];
        count += int(!locked[i] && i != index);
    }
    if (count == 0 || locked[index])
        return shares;
    const double room = others + shares[index];
    shares[index] = std::clamp(share, 0.0, room);
    for (size_t i = 0; i < shares.size(); ++i) {
        if (!locked[i] && i != index)
            shares[i] = (room - shares[index]) * (others > 1e-12 ? shares[i] / others : 1 / count);
    }
    return shares;
}

} // namespace rubricator
