#include "core/store/rubrics.h"

#include "core/model/outline.h"
#include "core/store/database.h"
#include "core/store/table.h"

namespace rubricator {

std::vector<Rubric> rubricsOf(Store &store, Id<Task> task)
{
    return store.select<Rubric>("WHERE task IS ? ORDER BY created", {toSql(task)});
}

std::vector<Rubric> rubricsFor(Store &store, const Task &task)
{
    std::vector<Rubric> rubrics = rubricsOf(store, task.id);
    for (Rubric &shared : rubricsOf(store, {})) {
        if (shared.appliesTo(task.id, task.tags))
            rubrics.push_back(std::move(shared));
    }
    return rubrics;
}

std::vector<Criterion> criteriaOf(Store &store, Id<Rubric> rubric)
{
    return inReadingOrder(store.select<Criterion>("WHERE rubric = ?", {rubric.value}));
}

FullRubric loadRubric(Store &store, Id<Rubric> rubric)
{
    return {store.get(rubric), criteriaOf(store, rubric)};
}

std::vector<Criterion> childrenOf(Store &store, Id<Rubric> rubric, Id<Criterion> parent)
{
    return store.select<Criterion>("WHERE rubric = ? AND parent IS ? ORDER BY position, id",
                                   {rubric.value, toSql(parent)});
}

std::vector<Revision> revisionsOf(Store &store, Id<Rubric> rubric)
{
    return store.select<Revision>("WHERE rubric = ? ORDER BY created", {rubric.value});
}

std::vector<Id<Rubric>> editedRubrics(Store &store)
{
    return selectIds<Rubric>(
        store.database(),
        "SELECT id FROM live_rubric r WHERE (batch = 0 OR id IN (SELECT rubric FROM live_revision)) AND "
        "(SELECT max(sequence) FROM change WHERE row IN (SELECT r.id UNION SELECT id FROM criterion WHERE rubric = r.id)) > "
        "(SELECT coalesce(max(sequence), 0) FROM change WHERE row IN (SELECT id FROM live_revision WHERE rubric = r.id))");
}

bool isAsImported(Store &store, Id<Rubric> rubric)
{
    return store.database()
        .value(
            "SELECT batch AND NOT EXISTS (SELECT 1 FROM live_revision WHERE rubric = r.id) FROM rubric r WHERE id = ?",
            {rubric.value})
        .toBool();
}

} // namespace rubricator
