#include "core/store/census.h"

#include "core/store/database.h"

namespace rubricator {

Census takeCensus(Store &store)
{
    const auto count = [&](const QString &rows) {
        return store.database().value("SELECT count(*) FROM " + rows).toLongLong();
    };
    Census census;
    store.snapshot([&] {
        census = {count("live_task"),
                  count("live_response"),
                  count("live_rubric"),
                  count("live_criterion WHERE digest "
                        "AND id NOT IN (SELECT parent FROM criterion WHERE parent AND NOT deleted)"),
                  count("live_verdict WHERE answer <> 'unanswered'"),
                  count("live_rating"),
                  count("live_design"),
                  count("live_box")};
    });
    return census;
}

} // namespace rubricator
