#include "core/store/history.h"

#include "core/store/table.h"

namespace rubricator {

std::vector<Activity> settingHistory(Store &store, const QString &keyStart)
{
    std::vector<Activity> found;
    store.database().each(
        "SELECT r.name, e.created, e.label FROM edit e LEFT JOIN rater r ON r.id = e.author WHERE e.id IN (SELECT edit FROM change WHERE row IN (SELECT id FROM setting WHERE instr(key, ?) = 1)) ORDER BY e.created DESC",
        {keyStart}, [&](const QSqlQuery &row) {
            found.push_back({column<QString>(row, 0), column<qint64>(row, 1), column<QString>(row, 2)});
        });
    return found;
}

} // namespace rubricator
