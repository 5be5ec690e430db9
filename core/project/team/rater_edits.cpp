#include "core/project/team/rater_edits.h"

#include "core/model/matching.h"
#include "core/model/perturbation.h"
#include "core/model/text.h"
#include "core/model/verdict.h"
#include "core/store/designs.h"
#include "core/store/team/people.h"

#include <set>

namespace rubricator {

namespace {

class WorkMover
{
public:
    WorkMover(Store &store, Id<Rater> from, Id<Rater> into) : m_store(store), m_from(from), m_into(into) {}

    int moveAll()
    {
        credit(&Rubric::author, "author");
        credit(&Revision::author, "author");
        credit(&Comment::author, "author");
        credit(&Adjudication::rater, "rater");
        credit(&Ruling::rater, "rater");
        credit(&Gold::rater, "rater");
        moveVerdicts();
        rekey<Rating>([&](const Rating &each) { return ratingId(each.response, m_into, each.measure, each.repeat); });
        rekey<Preference>([&](const Preference &each) { return Preference::idOf(each.one, each.other, m_into); });
        rekey<RubricChoice>([&](const RubricChoice &each) { return RubricChoice::idOf(each.one, each.other, m_into); });
        rekey<Finding>([&](const Finding &each) { return Finding::idOf(each.design, each.label, m_into); });
        for (const Assignment &given : assignmentsOf(m_store, m_from)) {
            m_store.remove(given.id);
            m_store.put(Assignment::of(m_into, given.item));
        }
        return m_left;
    }

private:
    template <class T> void credit(Id<Rater> T::*field, const char *column)
    {
        for (T &each : rowsBy<T>(m_store, column, m_from)) {
            each.*field = m_into;
            m_store.put(each);
        }
    }

    /// A verdict is found by what it is about, so it keeps its id, and later edits in an assignment still reach it.
    void moveVerdicts()
    {
        std::set<std::pair<Id<Response>, Id<Criterion>>> answered;
        for (const Verdict &verdict : rowsBy<Verdict>(m_store, "rater", m_into))
            answered.emplace(verdict.response, verdict.criterion);
        for (Verdict &verdict : rowsBy<Verdict>(m_store, "rater", m_from)) {
            verdict.rater = m_into;
            answered.contains({verdict.response, verdict.criterion}) ? void(++m_left) : m_store.put(verdict);
        }
    }

    /// For rows whose id derives from their rater.
    template <class T> void rekey(const std::function<Id<T>(const T &)> &idOf)
    {
        for (T &each : rowsBy<T>(m_store, "rater", m_from)) {
            const Id<T> old = std::exchange(each.id, idOf(each));
            each.rater = m_into;
            if (m_store.find(each.id)) {
                ++m_left;
                continue;
            }
            m_store.put(each);
            if constexpr (std::is_same_v<T, Finding>) {
                for (Box &box : boxesOf(m_store, old)) {
                    box.finding = each.id;
                    m_store.put(box);
                }
            }
            m_store.remove(old);
        }
    }

    Store &m_store;
    Id<Rater> m_from;
    Id<Rater> m_into;
    int m_left = 0;
};

} // namespace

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
    return combineRaters(store, from, into);
}

Result<> renameRater(Project &project, Id<Rater> rater, const QString &name)
{
    return project.apply(RenameRater{rater, name});
}

int combineRaters(Store &store, Id<Rater> from, Id<Rater> into)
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
    return WorkMover(store, from, into).moveAll();
}

QString bothAnsweredText(int left)
{
    return Tr::tr("Both gave an answer to the same question, so the old name keeps %Ln answer(s).", nullptr, left);
}

void followCombinedRaters(Store &store)
{
    for (const Rater &rater : store.all<Rater>()) {
        if (const std::optional<Rater> into = store.find(rater.combinedInto); into && !into->combinedInto)
            WorkMover(store, rater.id, into->id).moveAll();
    }
}

} // namespace rubricator
