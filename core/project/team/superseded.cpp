#include "core/project/project.h"
#include "core/project/team/approving.h"
#include "core/project/team/assigning.h"
#include "core/project/team/gold.h"
#include "core/project/team/ledger.h"
#include "core/project/team/team_report.h"

namespace rubricator {

RubricStatus statusOf(Store &store, Id<Rubric> rubric)
{
    return LoadRubricStatus{rubric}(store);
}

Result<> moveRubrics(Project &project, const std::vector<Id<Rubric>> &rubrics, ReviewStage to)
{
    return project.apply(MoveRubrics{rubrics, to, project.rater().id});
}

Result<> addComment(Project &project, Id<Rubric> rubric, Id<Criterion> criterion, const QString &text)
{
    return project.apply(AddComment{rubric, criterion, project.rater().id, text});
}

std::vector<MemberReport> reportOnTeam(Store &store, const Progress &)
{
    Progress unwatched;
    return ReportOnTeam{}(store, unwatched).people;
}

OwnWork loadOwnWork(Store &store, Id<Rater>, const Progress &)
{
    Progress unwatched;
    return LoadOwnWork{}(store, unwatched);
}

Workload findWorkload(Store &store, const AssignOptions &options, Progress &progress)
{
    return FindWorkload{options}(store, progress);
}

std::vector<Id<Rater>> assignWork(Store &store, const AssignOptions &options, const Workload &workload,
                                  Progress &progress)
{
    return AssignWork{options, workload}(store, progress).people;
}

Result<> withdrawLapsedItems(Project &project)
{
    return project.apply(WithdrawLapsedItems{});
}

void writeAssignments(Store &store, const std::vector<Id<Rater>> &people, const QString &folder,
                      const QString &nameEnding, Progress &progress)
{
    WriteAssignments{people, folder, !nameEnding.isEmpty()}(store, progress);
}

Result<> setGold(Project &project, const std::vector<qint64> &subjects, bool gold)
{
    return project.apply(SetGold{subjects, gold, project.rater().id});
}

} // namespace rubricator
