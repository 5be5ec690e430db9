#include "core/store/search.h"
#include "core/store/table.h"
#include "core/store/tasks.h"

#include <QThread>

#include <future>

namespace rubricator {

namespace {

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

/// Reads the tasks' texts a stretch at a time, in order, on any number of connections at once.
/// An index of trigrams would be quicker still, but would triple the time of an import.
class TextScan
{
public:
    TextScan(const TaskQuery &query, const std::vector<Id<Task>> &tasks, const Progress &progress)
        : m_search(query.text), m_enough(size_t(query.limit)), m_tasks(tasks), m_progress(progress),
          m_found((tasks.size() + stretch - 1) / stretch)
    {
    }

    void work(Store &store)
    {
        const SmallCache once(store.database());
        const QString sql =
            QString(
                "WITH stretch AS MATERIALIZED (SELECT key, value AS id FROM json_each(?)) SELECT id FROM ("
                "SELECT key, t.id FROM stretch s CROSS JOIN task t ON t.id = s.id WHERE %1 OR %2"
                " OR (%3 AND EXISTS (SELECT 1 FROM json_each(t.conversation) m WHERE %4)) UNION"
                " SELECT key, s.id FROM stretch s CROSS JOIN rubric r ON r.task = s.id CROSS JOIN criterion c ON c.rubric = r.id"
                " WHERE (%5 OR (c.title <> '' AND %6)) AND NOT r.deleted AND NOT c.deleted AND r.batch NOT IN hidden_batch) ORDER BY key")
                .arg(m_search.in("title"), m_search.in("external_id"), m_search.in("conversation"),
                     m_search.in("m.value ->> 'content'"), m_search.in("c.text"), m_search.in("c.title"));
        const QVariant pattern = m_search.pattern();
        for (size_t next = 0; m_count < m_enough && (next = m_next++) < m_found.size();) {
            m_progress.throwIfCancelled();
            const auto first = m_tasks.begin() + qsizetype(next * stretch);
            const std::vector<Id<Task>> some(first, first + std::min<qsizetype>(stretch, m_tasks.end() - first));
            m_found[next] =
                selectIds<Task>(store.database(), sql,
                                {idList(some), pattern, pattern, m_search.jsonPattern(), pattern, pattern, pattern});
            m_count += m_found[next].size();
        }
    }

    std::vector<Id<Task>> found() const
    {
        std::vector<Id<Task>> all;
        for (const std::vector<Id<Task>> &some : m_found)
            all.insert(all.end(), some.begin(), some.end());
        all.resize(std::min(all.size(), m_enough));
        return all;
    }

private:
    static constexpr size_t stretch = 200;

    TextSearch m_search;
    size_t m_enough;
    const std::vector<Id<Task>> &m_tasks;
    const Progress &m_progress;
    std::vector<std::vector<Id<Task>>> m_found;
    std::atomic<size_t> m_next = 0;
    std::atomic<size_t> m_count = 0;
};

} // namespace

std::vector<Id<Task>> findTasks(Store &store, const TaskQuery &query, const Progress &progress)
{
    QString clause = statusCondition(query.status);
    if (query.onlySendable)
        clause += " AND NOT never_send";
    QVariantList arguments;
    if (!query.tag.isEmpty()) {
        clause += " AND EXISTS (SELECT 1 FROM json_each(t.tags) WHERE value = ?)";
        arguments.append(query.tag);
    }
    arguments.append(query.text.isEmpty() ? query.limit : -1);
    std::vector<Id<Task>> tasks = selectIds<Task>(
        store.database(), "SELECT id FROM live_task t WHERE " + clause + " ORDER BY created LIMIT ?", arguments);
    if (query.text.isEmpty())
        return tasks;

    TextScan scan(query, tasks, progress);
    std::vector<std::future<void>> helpers(
        size_t(std::min({QThread::idealThreadCount() - 1, int(tasks.size() / 2000), 3})));
    for (std::future<void> &helper : helpers)
        helper = std::async(std::launch::async, [&] {
            Store own(store.path());
            scan.work(own);
        });
    scan.work(store);
    for (std::future<void> &helper : helpers)
        helper.get();
    return scan.found();
}

} // namespace rubricator
