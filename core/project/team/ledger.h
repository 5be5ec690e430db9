#pragma once

#include "core/model/gradebook.h"
#include "core/model/progress.h"
#include "core/model/team.h"
#include "core/store/store.h"

#include <map>
#include <set>

namespace rubricator {

enum class ItemProgress { Untouched, Started, Finished };

/// How far everyone has come with every item, whether it was assigned to them or not.
class WorkLedger
{
public:
    WorkLedger(Store &store, const Progress &progress);

    /// A rubric is finished once it has been submitted, and until it is returned.
    ItemProgress stateOf(Id<Rater> person, const WorkItem &item) const;
    const Gradebook &book() const { return m_book; }
    const std::vector<Finding> &findings() const { return m_findings; }

private:
    void add(Id<Rater> person, const WorkItem &item, int answers) { m_answered[{person, item}] += answers; }

    Gradebook m_book;
    std::vector<Finding> m_findings;
    std::map<WorkItem, int> m_needed;
    std::map<std::pair<Id<Rater>, WorkItem>, int> m_answered;
    int m_labels = 0;
};

/// One person's assignment, as they see it.
struct OwnWork {
    struct Open {
        WorkItem item;
        QString title;
        bool started = false;
    };

    QString instructions;
    std::set<WorkKind> kinds;
    int total = 0;
    std::vector<Open> open;
    std::vector<Id<Rubric>> unsubmitted; ///< Their own rubrics that have criteria, and could be submitted.
    std::vector<Id<Rubric>> returned;    ///< Those that a reviewer sent back, and that have not been edited since.

    QString progressText() const { return Tr::tr("%L1 of %L2 finished").arg(total - int(open.size())).arg(total); }
};

/// For a background thread.
OwnWork loadOwnWork(Store &store, Id<Rater> person, const Progress &progress);

} // namespace rubricator
