#include "core/project/team/conflicts.h"

#include "core/project/authoring/rubric_edits.h"
#include "core/project/team/log_text.h"
#include "core/store/history.h"
#include "core/store/rubrics.h"
#include "core/sync/conflicts.h"

namespace rubricator {

namespace {

std::optional<Criterion> criterionIn(Store &store, const Conflict &conflict)
{
    return conflict.entity == u"criterion" ? store.find(Id<Criterion>{conflict.row}) : std::nullopt;
}

ShownConflict inWords(Store &store, const Conflict &conflict)
{
    const QString words = wordsOfRow(store, conflict.entity, conflict.row);
    ShownConflict shown{conflict, fieldTitle(conflict.entity, conflict.field), excerpt(words), excerpt(words, 300)};
    if (const std::optional<Criterion> criterion = criterionIn(store, conflict)) {
        const QString subject = rubricSubject(store, store.get(criterion->rubric));
        shown.context = conflict.field == u"text" ? subject : (subject + u'\n' + shown.context).trimmed();
    }
    for (const Conflict::Version &version : conflict.versions)
        shown.versions.push_back(
            {version, authorsText(version), valueText(store, conflict.entity, conflict.field, version.value)});
    return shown;
}

} // namespace

ConflictList ListConflicts::operator()(Store &store) const
{
    ConflictList list;
    store.snapshot([&] {
        for (const Conflict &conflict : openConflicts(store))
            list.conflicts.push_back(inWords(store, conflict));
    });
    return list;
}

void SettleConflict::operator()(Store &store) const
{
    const QVariant value = conflict.versions.at(version).value;
    const std::optional<Criterion> criterion = criterionIn(store, conflict);
    std::vector<Criterion> below;
    if (criterion)
        below = withDescendants(criteriaOf(store, criterion->rubric), {criterion->id});

    if (const Id<Criterion> group{value.toLongLong()}; conflict.field == u"parent" && group) {
        if (!store.find(group))
            throw Error(Tr::tr("That group has been deleted."));
        // Where each of two was moved into the other, this one's move wins and the other steps out.
        if (std::ranges::count(below, group, &Criterion::id) > 0) {
            Criterion inner = store.get(group);
            inner.parent = criterion->parent;
            store.put(inner);
        }
    }
    settleConflict(store, conflict, value);
    if (conflict.field == u"deleted" && value.toBool()) {
        for (const Criterion &each : below)
            store.remove(each.id);
    }
}

} // namespace rubricator
