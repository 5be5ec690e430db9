#include "core/scoring/rubric_diff.h"

#include "core/model/text.h"
#include "core/model/tr.h"

#include <QHash>

namespace rubricator {

namespace {

using Described = std::vector<std::pair<QString, QString>>;

Described describe(const Criterion &criterion)
{
    QStringList levels;
    for (const Level &level : criterion.levels)
        levels.append((formatNumber(level.value) + u' ' + level.description).trimmed());
    return {{Tr::tr("Title"), criterion.title},
            {Tr::tr("Wording"), criterion.text},
            {Tr::tr("Weight"), formatNumber(criterion.weight)},
            {Tr::tr("Category"), displayName(criterion.category)},
            {Tr::tr("Tags"), criterion.tags.join(", ")},
            {Tr::tr("Scale"), levels.isEmpty() ? Tr::tr("Met or not met") : levels.join("; ")},
            {Tr::tr("How to judge"), criterion.guidance},
            {Tr::tr("Example that meets it"), criterion.passExample},
            {Tr::tr("Example that does not"), criterion.failExample}};
}

Described describe(const Rubric &rubric)
{
    Described described{{Tr::tr("Scoring rule"), displayName(rubric.rule)}};
    for (const Category category : allOf<Category>()) {
        if (category != Category::None)
            described.emplace_back(displayName(category), formatNumber(rubric.categoryWeights.of(category, 1)));
    }
    return described;
}

void addChanges(std::vector<Difference> &found, const QString &subject, const Described &before, const Described &after)
{
    for (size_t i = 0; i < before.size(); ++i) {
        if (before[i] != after[i])
            found.push_back({Difference::Changed, subject, before[i].first, before[i].second, after[i].second});
    }
}

} // namespace

std::vector<Difference> differences(const FullRubric &before, const FullRubric &after)
{
    std::vector<Difference> found;
    addChanges(found, Tr::tr("The rubric"), describe(before.rubric), describe(after.rubric));
    QHash<Id<Criterion>, const Criterion *> unmatched;
    for (const Criterion &criterion : before.criteria)
        unmatched.insert(criterion.id, &criterion);
    for (const Criterion &criterion : after.criteria) {
        const Criterion *old = unmatched.take(criterion.id);
        if (!old) {
            found.push_back({Difference::Added, wording(criterion)});
            continue;
        }
        addChanges(found, wording(criterion), describe(*old), describe(criterion));
        if (old->parent != criterion.parent || old->position != criterion.position)
            found.push_back({Difference::Moved, wording(criterion)});
    }
    for (const Criterion &criterion : before.criteria) {
        if (unmatched.contains(criterion.id))
            found.push_back({Difference::Removed, wording(criterion)});
    }
    return found;
}

} // namespace rubricator
