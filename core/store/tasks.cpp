#include "core/store/tasks.h"

#include "core/store/database.h"
#include "core/store/search.h"
#include "core/store/table.h"

namespace rubricator {

namespace {

std::vector<Id<Task>> taskIds(Store &store, const QString &clause, const QVariantList &arguments)
{
    return selectIds<Task>(store.database(), "SELECT id FROM live_task t " + clause, arguments);
}

QString statusCondition(TaskQuery::Status status)
{
    switch (status) {
    case TaskQuery::Active: return "NOT archived";
    case TaskQuery::WithoutRubric: return "NOT archived AND NOT EXISTS (SELECT 1 FROM live_rubric WHERE task = t.id)";
    case TaskQuery::WithoutResponse:
        return "NOT archived AND NOT EXISTS (SELECT 1 FROM live_response WHERE task = t.id)";
    case TaskQuery::Archived: return "archived";
    case TaskQuery::Any: break;
    }
    return "TRUE";
}

} // namespace

std::vector<Id<Task>> findTasks(Store &store, const TaskQuery &query)
{
    QString clause = "WHERE " + statusCondition(query.status);
    if (query.onlySendable)
        clause += " AND NOT never_send";
    QVariantList arguments;
    if (!query.tag.isEmpty()) {
        clause += " AND EXISTS (SELECT 1 FROM json_each(t.tags) WHERE value = ?)";
        arguments.append(query.tag);
    }
    if (!query.text.isEmpty()) {
        const TextSearch search(query.text);
        clause += QString(" AND (%1 OR %2 OR (%3 AND EXISTS (SELECT 1 FROM json_each(t.conversation) WHERE %4))"
                          " OR EXISTS (SELECT 1 FROM rubric r JOIN criterion c ON c.rubric = r.id WHERE r.task = t.id"
                          " AND (%5 OR %6) AND NOT r.deleted AND NOT c.deleted AND r.batch NOT IN hidden_batch))")
                      .arg(search.in("title"), search.in("external_id"), search.in("conversation"),
                           search.in("value ->> 'content'"), search.in("c.text"), search.in("c.title"));
        const QString pattern = search.pattern();
        arguments += {pattern, pattern, search.jsonPattern(), pattern, pattern, pattern};
    }
    arguments.append(query.limit);
    return taskIds(store, clause + " ORDER BY created LIMIT ?", arguments);
}

std::vector<Id<Task>> tasksNamed(Store &store, const QString &outsideId)
{
    if (outsideId.isEmpty())
        return {};
    return taskIds(store, "WHERE external_id = ? OR id = ?",
                   {outsideId, outsideId.size() == 16 ? outsideId.toLongLong(nullptr, 16) : 0});
}

TaskSummary summariseTask(Store &store, Id<Task> task)
{
    const auto count = [&](const QString &view) {
        return store.database().value("SELECT count(*) FROM " + view + " WHERE task = ?", {task.value}).toInt();
    };
    return {displayTitle(store.get(task)), count("live_rubric"), count("live_response")};
}

std::vector<Response> responsesOf(Store &store, Id<Task> task)
{
    return store.select<Response>("WHERE task = ? ORDER BY created", {task.value});
}

bool isSendable(Store &store, Id<Response> response)
{
    return store.database()
        .value("SELECT NOT t.never_send FROM live_response r JOIN task t ON t.id = r.task WHERE r.id = ?",
               {response.value})
        .toBool();
}

QStringList taskTags(Store &store)
{
    return store.database().strings(
        "SELECT DISTINCT value FROM (SELECT DISTINCT tags FROM live_task) t, json_each(t.tags) ORDER BY value");
}

QStringList sourceNames(Store &store)
{
    return store.database().strings("SELECT DISTINCT source FROM live_response ORDER BY source");
}

} // namespace rubricator
