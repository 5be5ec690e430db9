#include "core/store/history.h"

#include "core/store/table.h"

namespace rubricator {

namespace {

std::vector<Activity> activityWhere(Store &store, const QString &condition, const QVariantList &arguments)
{
    std::vector<Activity> found;
    store.database().each(
        "SELECT e.id, r.name, e.created, e.label, e.undoes FROM edit e LEFT JOIN rater r ON r.id = e.author WHERE " +
            condition + " ORDER BY e.created DESC LIMIT ?",
        arguments, [&](const Row &row) {
            found.push_back({column<Id<Edit>>(row, 0), column<QString>(row, 1), column<qint64>(row, 2),
                             column<QString>(row, 3), column<bool>(row, 4)});
        });
    return found;
}

} // namespace

std::vector<Activity> settingHistory(Store &store, const QString &keyStart)
{
    return activityWhere(
        store, "e.id IN (SELECT edit FROM change WHERE row IN (SELECT id FROM setting WHERE instr(key, ?) = 1))",
        {keyStart, -1});
}

std::vector<Activity> recentActivity(Store &store, Id<Rater> author, int limit)
{
    return activityWhere(store, "label <> '' AND (NOT ? OR ? IN (r.id, r.combined_into))",
                         {author.value, author.value, limit});
}

std::vector<LoggedChange> changesOf(Store &store, Id<Edit> edit, int limit)
{
    std::vector<LoggedChange> changes;
    store.database().each(sqlFile("changes_of_edit"), {edit.value, limit}, [&](const Row &row) {
        changes.push_back(
            {column<QString>(row, 0), column<qint64>(row, 1), column<QString>(row, 2), row.value(3), row.value(4)});
    });
    return changes;
}

QString wordsOfRow(Store &store, const QString &entity, qint64 row)
{
    static const QHash<QString, QString> own{
        {"task",
         "coalesce(nullif(title, ''), (SELECT value ->> 'content' FROM json_each(conversation) WHERE value ->> 'role' <> 'system'), external_id)"},
        {"criterion", "iif(text = '', title, text)"},
        {"rubric", "name"},
        {"design", "name"},
        {"label", "iif(name = '', key, name)"},
        {"rater", "name"},
        {"batch", "name"},
        {"profile", "name"}};
    const Table &table = tableNamed(entity);
    const auto read = [&](const QString &expression) {
        return store.database().value(QString("SELECT %1 FROM %2 WHERE id = ?").arg(expression, table.name), {row});
    };
    if (const QString words = own.contains(entity) ? read(own[entity]).toString() : QString(); !words.isEmpty())
        return words;
    if (entity == u"assignment" || entity == u"gold") {
        const qint64 subject = read("subject").toLongLong();
        return wordsOfRow(store, "task", subject) + wordsOfRow(store, "design", subject);
    }
    for (const QString &above : QStringList{"criterion", "finding", "design", "rubric", "response", "task", "rater"}) {
        if (const qint64 id = table.columns.contains(above) ? read(above).toLongLong() : 0;
            id != 0 && entity != u"quiz_answer" && entity != u"rationale")
            return wordsOfRow(store, above, id);
    }
    return {};
}

} // namespace rubricator
