#include "core/project/authoring/best_of_both.h"

#include "core/project/authoring/revisions.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/store/rubrics.h"

namespace rubricator {

namespace {

constexpr QStringView weightOrigin = u"weight-from";

Id<Rubric> mergedId(Id<Rubric> one, Id<Rubric> other, Id<Rater> rater)
{
    return pairHasher<Rubric>(one, other).add(rater).id<Rubric>();
}

class Taker
{
public:
    Taker(Store &store, const MatchedPair &pair, Id<Rater> rater) : m_store(store)
    {
        // Where the rules differ, a side whose weights are not points is put on points by its shares.
        for (const FlatRubric *flat : {&pair.left, &pair.right}) {
            const Rule rule = flat->rubric.rubric.rule;
            const double top =
                flat->leaves.empty() ? 0 : std::ranges::max(flat->leaves, {}, &FlatRubric::Leaf::share).share;
            for (size_t i = 0; top > 0 && pair.left.rubric.rubric.rule != pair.right.rubric.rubric.rule &&
                               (rule == Rule::Tree || rule == Rule::Categories) && i < flat->leaves.size();
                 ++i)
                m_converted.insert(
                    flat->criterion(i).id,
                    std::copysign(std::round(flat->leaves[i].share / top * 1000) / 100, flat->criterion(i).weight));
        }
        const Rubric &left = pair.left.rubric.rubric;
        const Rubric &right = pair.right.rubric.rubric;
        const Id<Rubric> id = mergedId(left.id, right.id, rater);
        if (!store.find(id)) {
            // Only "points" can hold both a tree's leaves and another rubric's penalties.
            store.put(Rubric{id,
                             left.task ? left.task : right.task,
                             left.scope,
                             Tr::tr("Merged"),
                             rater,
                             left.rule == right.rule ? left.rule : Rule::Points,
                             left.categoryWeights,
                             timestamp(),
                             {{"merged-from", toJson(std::vector{left.id, right.id})}}});
            for (const Criterion &leftover : criteriaOf(store, id))
                store.remove(leftover.id); // of a merged rubric that was deleted
        }
        m_merged = {beginRubricEdit(store, id), criteriaOf(store, id)};
    }

    double weightOf(const Criterion &source) const { return m_converted.value(source.id, source.weight); }

    std::optional<Criterion> copyOf(Id<Criterion> origin) const
    {
        const auto found = std::ranges::find(m_merged.criteria, origin, &Criterion::origin);
        return found == m_merged.criteria.end() ? std::nullopt : std::optional(*found);
    }

    Criterion take(const Criterion &source)
    {
        if (const std::optional<Criterion> copy = copyOf(source.id))
            return *copy;
        CriterionPlace place{source.parent ? groupFor(m_store.get(source.parent)) : Id<Criterion>()};
        for (const Criterion &sibling : childrenOf(m_store, m_merged.rubric.id, place.parent))
            place.after = sibling.id;
        Criterion copy = source;
        copy.weight = weightOf(source);
        copy.extra.remove(weightOrigin);
        return m_merged.criteria.emplace_back(
            m_store.get(putCriteria(m_store, m_merged.rubric, place, {copy}).front()));
    }

    void reweigh(Criterion copy, const Criterion &source, double weight)
    {
        // A reward for doing something and a penalty for omitting it keep their own signs.
        const bool sameSign = (copy.weight < 0) == (source.weight < 0) || copy.text == source.text;
        copy.weight = sameSign ? weight : -weight;
        if (sameSign && source.category != Category::None)
            copy.category = source.category;
        copy.extra.insert(weightOrigin, toJson(source.id));
        validate(copy, m_merged.rubric.rule);
        m_store.put(copy);
    }

private:
    /// Headings that read alike on both sides become one.
    Id<Criterion> groupFor(const Criterion &group)
    {
        const Id<Criterion> above = group.parent ? groupFor(m_store.get(group.parent)) : Id<Criterion>();
        const auto twin = std::ranges::find_if(m_merged.criteria, [&](const Criterion &each) {
            return each.parent == above && wording(each) == wording(group);
        });
        return twin != m_merged.criteria.end() ? twin->id : take(group).id;
    }

    Store &m_store;
    FullRubric m_merged;
    QHash<Id<Criterion>, double> m_converted;
};

} // namespace

FullRubric mergedRubric(Store &store, Id<Rubric> one, Id<Rubric> other, Id<Rater> rater)
{
    const Id<Rubric> id = mergedId(one, other, rater);
    return store.find(id) ? loadRubric(store, id) : FullRubric();
}

void TakeCriteria::operator()(Store &store) const
{
    const FlatRubric &from = fromLeft ? pair.left : pair.right;
    Taker taker(store, pair, rater);
    for (const size_t leaf : leaves)
        taker.take(store.get(from.criterion(leaf).id));
}

void TakeWeight::operator()(Store &store) const
{
    const FlatRubric &from = fromLeft ? pair.left : pair.right;
    const auto group = std::ranges::find_if(pair.groups, [&](const MatchGroup &each) {
        return std::ranges::count(fromLeft ? each.left : each.right, leaf) > 0;
    });
    if (!group->isMatched())
        throw Error(Tr::tr("This criterion has no match to give its weight to. Link it to one first."));
    Taker taker(store, pair, rater);
    std::vector<Criterion> copies;
    const FlatRubric &other = fromLeft ? pair.right : pair.left;
    const std::vector<size_t> &matches = fromLeft ? group->right : group->left;
    const std::vector<size_t> &own = fromLeft ? group->left : group->right;
    for (const size_t match : matches) {
        if (const std::optional<Criterion> copy = taker.copyOf(other.criterion(match).id))
            copies.push_back(*copy);
    }
    for (size_t i = 0, taken = copies.size(); taken == 0 && i < matches.size(); ++i)
        copies.push_back(taker.take(other.criterion(matches[i])));

    // A split criterion's weight is that of all its pieces.
    double weight = 0;
    for (const size_t piece : own)
        weight += std::copysign(taker.weightOf(from.criterion(piece)), from.criterion(leaf).weight);
    for (const Criterion &copy : copies)
        taker.reweigh(copy, from.criterion(leaf), std::round(weight / double(copies.size()) * 100) / 100);
}

QString provenance(Store &store, const Criterion &criterion)
{
    const auto authorOf = [&](Id<Criterion> id) {
        const std::optional<Criterion> source = id ? store.find(id) : std::nullopt;
        return source && source->rubric != criterion.rubric ? displayName(store.get(store.get(source->rubric).author))
                                                            : QString();
    };
    const QString wordedBy = authorOf(criterion.origin);
    const QString weighedBy = authorOf(fromJson<Id<Criterion>>(criterion.extra[weightOrigin]));
    if (wordedBy.isEmpty())
        return {};
    return weighedBy.isEmpty() ? Tr::tr("From %1").arg(wordedBy)
                               : Tr::tr("From %1, with the weight from %2").arg(wordedBy, weighedBy);
}

QString TraceCriterion::operator()(Store &store) const
{
    return provenance(store, criterion);
}

} // namespace rubricator
