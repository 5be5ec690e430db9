#include "core/project/team/gold.h"

#include "core/store/designs.h"
#include "core/store/settings.h"
#include "core/store/store.h"

namespace rubricator {

Step SetGold::step() const
{
    return {gold ? Tr::tr("Mark as gold") : Tr::tr("Take off the gold mark")};
}

void SetGold::operator()(Store &store) const
{
    if (assigneeOf(store))
        throw Error(Tr::tr("Gold items are marked in the lead's project."));
    for (const qint64 subject : subjects) {
        if (gold)
            store.put(Gold{Gold::idOf(subject), subject, rater});
        else
            store.remove(Gold::idOf(subject));
    }
}

bool IsGold::operator()(Store &store) const
{
    return store.find(Gold::idOf(subject)).has_value();
}

std::vector<qint64> ResolveDesignSubjects::operator()(Store &store) const
{
    std::vector<qint64> subjects;
    for (const QString &name : names) {
        for (const Design &design : designsNamed(store, name))
            subjects.push_back(design.id.value);
    }
    return subjects;
}

} // namespace rubricator
