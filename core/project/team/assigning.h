#pragma once

#include "core/model/team.h"
#include "core/project/project.h"

namespace rubricator {

struct AssignOptions {
    WorkKind work = WorkKind::Grade;
    QStringList people;
    int overlap = 1;          ///< How many of the people see each item.
    int goldEach = -1;        ///< How many gold items each gets besides; by default all.
    QString tag;              ///< Of the tasks.
    QString search;           ///< In the tasks, or in the designs' names.
    std::vector<qint64> only; ///< Tasks or designs; by default all.
    std::optional<int> limit;
    QString instructions; ///< When empty, each person keeps those they have.
};

/// What there is to hand out.
struct Workload {
    std::vector<WorkItem> items;
    std::vector<WorkItem> gold;
    int handedOut = 0;      ///< Of the items, those that someone has already.
    int goldUnanswered = 0; ///< Gold items that have no right answer yet.

    QString goldWarning() const
    {
        return Tr::tr("No right answer has been given yet for %Ln gold item(s).", nullptr, goldUnanswered);
    }
};

/// For a background thread.
Workload findWorkload(Store &store, const AssignOptions &options, Progress &progress);
/// Throws for what cannot be done. Names come back without stray spaces and repeats.
QStringList checkAssignment(const AssignOptions &options, const Workload &workload);
/// Works inside an edit. Loads differ by one item at most, and who shares an item with whom varies. What these people
/// already have counts, so asking again hands out only what is new. Returns those who have anything.
std::vector<Id<Rater>> assignWork(Store &store, const AssignOptions &options, const Workload &workload,
                                  Progress &progress);

/// Works inside an edit. What `to` has already stays with `from`. Returns how many moved.
int moveUnfinished(Store &store, Id<Rater> from, const QString &to, Progress &progress);
/// Takes back the items that no longer exist, so that the next update says so.
Result<> withdrawLapsedItems(Project &project);

struct WrittenAssignment {
    QString person;
    QString path;
    qint64 items = 0;
    bool wasThere = false;
};

/// For a background thread. A person's own file at the path is brought up to date, and so keeps any work in it.
/// Any other file there is refused before anything is written.
std::vector<WrittenAssignment> writeAssignments(Store &store, const std::vector<Id<Rater>> &people,
                                                const QString &folder, const QString &nameEnding, Progress &progress);

/// For a background thread. Writes a complete copy of an assignment; an earlier one at the path is brought up to date.
void handIn(Store &store, const QString &path);

/// The current rater's answers on these tasks or designs become the right ones, unless a reviewer decides otherwise.
Result<> setGold(Project &project, const std::vector<qint64> &subjects, bool gold);

} // namespace rubricator
