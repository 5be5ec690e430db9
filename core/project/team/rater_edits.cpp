#include "core/project/team/rater_edits.h"

#include "core/model/text.h"
#include "core/store/team/credit.h"
#include "core/store/team/people.h"

namespace rubricator {

Rater memberNamed(Store &store, const QString &name)
{
    std::vector<Rater> found;
    QStringList names;
    for (const Rater &rater : teamMembers(store)) {
        names.append(rater.name);
        if (rater.name == name.simplified() || rater.id.toString() == name)
            found.push_back(rater);
    }
    if (found.empty())
        throw Error(Tr::tr("Nobody is called “%1”. The people are: %2.").arg(name, excerpt(names.join(", "), 300)),
                    Error::NotFound);
    if (found.size() > 1)
        throw Error(Tr::tr("More than one rater is called “%1”. Use an id: %2 or %3.")
                        .arg(name, found[0].id.toString(), found[1].id.toString()));
    return found.front();
}

void RenameRater::operator()(Store &store) const
{
    Rater renamed = store.get(rater);
    renamed.name = name.simplified();
    if (renamed.name.isEmpty())
        throw Error(Tr::tr("Enter a name."));
    if (std::ranges::any_of(teamMembers(store),
                            [&](const Rater &other) { return other.id != rater && other.name == renamed.name; }))
        throw Error(
            Tr::tr("Someone is already called “%1”. If that is the same person, combine the two.").arg(renamed.name));
    store.put(renamed);
}

int CombineRaters::operator()(Store &store) const
{
    if (from == into || store.get(into).combinedInto || store.get(from).kind == RaterKind::Model ||
        store.get(into).kind == RaterKind::Model)
        throw Error(Tr::tr("Choose two different people."));
    for (Rater &rater : store.all<Rater>()) {
        if (rater.id == from || rater.combinedInto == from) {
            rater.combinedInto = into;
            store.put(rater);
        }
    }
    return moveCredit(store, from, into);
}

QString bothAnsweredText(int left)
{
    return Tr::tr("Both gave an answer to the same question, so the old name keeps %Ln answer(s).", nullptr, left);
}

} // namespace rubricator
