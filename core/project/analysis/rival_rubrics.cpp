#include "core/project/analysis/rival_rubrics.h"

#include "core/model/namesakes.h"
#include "core/project/authoring/best_of_both.h"
#include "core/store/rubrics.h"
#include "core/store/tasks.h"

namespace rubricator {

std::vector<Id<Task>> FindTasksToCompare::operator()(Store &store) const
{
    std::vector<Id<Task>> tasks = tasksWithRivalRubrics(store);
    if (!text.isEmpty()) {
        const std::vector<Id<Task>> found = findTasks(store, {text});
        const QSet<Id<Task>> matching(found.begin(), found.end());
        std::erase_if(tasks, [&](Id<Task> task) { return !matching.contains(task); });
    } else if (rubricsOf(store, {}).size() > 1) {
        tasks.insert(tasks.begin(), Id<Task>());
    }
    return tasks;
}

ComparableTask DescribeComparableTask::operator()(Store &store) const
{
    if (!task)
        return {Tr::tr("Shared rubrics"), int(rubricsOf(store, {}).size())};
    const Task found = store.get(task);
    return {displayTitle(found), int(rubricsFor(store, found).size())};
}

std::vector<RivalRubric> ListRivalRubrics::operator()(Store &store) const
{
    const std::vector<Rubric> rubrics = task ? rubricsFor(store, store.get(task)) : rubricsOf(store, {});
    std::vector<RivalRubric> rivals;
    rivals.reserve(rubrics.size());
    for (const Rubric &rubric : rubrics)
        rivals.push_back({rubric, store.get(rubric.author)});
    markNamesakes(rivals, &RivalRubric::author);
    return rivals;
}

FullRubric LoadMergedRubric::operator()(Store &store) const
{
    return mergedRubric(store, one, other, rater);
}

std::optional<RubricChoice> LoadRubricChoice::operator()(Store &store) const
{
    return store.find(RubricChoice::idOf(one, other, rater));
}

void PreferRubric::operator()(Store &store) const
{
    const Id<RubricChoice> id = RubricChoice::idOf(one, other, by);
    const std::optional<RubricChoice> earlier = store.find(id);
    if (!earlier || earlier->preferred != preferred)
        store.put(RubricChoice{id, std::min(one, other), std::max(one, other), by, preferred, !earlier});
}

} // namespace rubricator
