#pragma once

#include "core/project/authoring/best_of_both.h"
#include "core/project/authoring/criterion_edits.h"
#include "core/project/authoring/revisions.h"
#include "core/project/designs/annotation.h"
#include "core/project/designs/label_edits.h"
#include "core/project/designs/verification.h"
#include "core/project/grading/grading.h"
#include "core/project/grading/grading_queue.h"
#include "core/project/grading/reviewer_mode.h"
#include "core/project/project.h"
#include "core/project/task_edits.h"
#include "core/project/team/approvals.h"
#include "core/project/team/gold.h"
#include "core/store/store.h"

namespace rubricator {

// Short ways to set a project up, as whoever is signed in.

/// An edit that no request of the app makes.
template <class Change> struct AnyEdit {
    Step named;
    Change change;

    Step step() const { return named; }
    auto operator()(Store &store) const { return change(store); }
};

template <class Change> auto applyEdit(Project &project, const Step &step, Change change)
{
    return project.apply(AnyEdit<Change>{step, std::move(change)});
}

template <class T>
Result<> modify(Project &project, const Step &step, const std::vector<Id<T>> &ids,
                const std::function<void(T &)> &change)
{
    return applyEdit(project, step, [=](Store &store) {
        for (const Id<T> id : ids) {
            T value = store.get(id);
            change(value);
            store.put(value);
        }
    });
}

template <class T> Result<> removeAll(Project &project, const Step &step, const std::vector<Id<T>> &ids)
{
    return applyEdit(project, step, [=](Store &store) {
        for (const Id<T> id : ids)
            store.remove(id);
    });
}

inline Result<> editCriteria(Project &project, const Step &step, const CriterionIds &ids,
                             const std::function<void(Criterion &)> &change)
{
    return applyEdit(project, step, [=](Store &store) { changeCriteria(store, ids, change); });
}

inline Result<CriterionIds> insertCriteria(Project &project, const Step &step, Id<Rubric> rubric, CriterionPlace place,
                                           const std::vector<Criterion> &criteria)
{
    return applyEdit(project, step, PasteCriteria{rubric, place, criteria});
}

inline Result<Id<Task>> createTask(Project &project)
{
    return project.apply(CreateTask());
}

inline Result<Id<Response>> createResponse(Project &project, Id<Task> task)
{
    return project.apply(CreateResponse{task});
}

inline Result<Id<Rubric>> createRubric(Project &project, Id<Task> task, const FullRubric &content)
{
    return project.apply(CreateRubric{project.rater().id, task, content});
}

inline Result<> moveCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids, CriterionPlace place)
{
    return project.apply(MoveCriteria{rubric, ids, place});
}

inline Result<> shiftCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids, Shift shift)
{
    return project.apply(ShiftCriteria{rubric, ids, shift});
}

inline Result<> saveRevision(Project &project, Id<Rubric> rubric, const QString &note)
{
    return project.apply(SaveRevision{project.rater().id, rubric, note});
}

inline Result<> setVerdict(Project &project, Id<Response> response, Id<Criterion> criterion, Answer answer,
                           double level = 0)
{
    return project.apply(SetVerdict{project.rater().id, response, criterion, answer, level});
}

inline Result<> setVerdictNote(Project &project, Id<Response> response, Id<Criterion> criterion, const QString &note)
{
    return project.apply(SetVerdictNote{project.rater().id, response, criterion, note});
}

inline Result<> setOverallRating(Project &project, Id<Response> response, std::optional<double> value)
{
    return project.apply(SetOverallRating{project.rater().id, response, value});
}

inline Result<int> setFlaw(Project &project, Id<Design> design, Id<Label> label, Flaw answer)
{
    return project.apply(SetFlaw{project.rater().id, design, label, answer});
}

inline Result<std::vector<Id<Box>>> addBoxes(Project &project, Id<Design> design, const std::vector<NewBox> &boxes)
{
    return project.apply(AddBoxes{project.rater().id, design, boxes});
}

inline Result<> addTaskImages(Project &project, Id<Task> task, const PreparedFiles &images)
{
    return project.apply(AddTaskImages{task, images});
}

inline Result<> correctBox(Project &project, Id<Design> design, Id<Label> label, const QRectF &fractions)
{
    return project.apply(CorrectBox{project.rater().id, design, label, fractions});
}

inline Result<> decideTie(Project &project, Id<Design> design, Id<Label> label, Flaw answer)
{
    return project.apply(DecideTie{project.rater().id, design, label, answer});
}

inline Result<> takeCriteria(Project &project, const MatchedPair &pair, const FlatRubric &from,
                             const std::vector<size_t> &leaves)
{
    return project.apply(TakeCriteria{project.rater().id, pair, &from == &pair.left, leaves});
}

inline Result<> takeWeight(Project &project, const MatchedPair &pair, const FlatRubric &from, size_t leaf)
{
    return project.apply(TakeWeight{project.rater().id, pair, &from == &pair.left, leaf});
}

inline Result<> deleteCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids)
{
    return project.apply(DeleteCriteria{rubric, ids});
}

inline Result<> setReviewing(Project &project, bool on)
{
    return project.apply(SetReviewing{project.rater().id, on});
}

inline Result<> moveRubrics(Project &project, const std::vector<Id<Rubric>> &rubrics, ReviewStage to)
{
    return project.apply(MoveRubrics{rubrics, to, project.rater().id});
}

inline Result<> setGold(Project &project, const std::vector<qint64> &subjects, bool gold)
{
    return project.apply(SetGold{subjects, gold, project.rater().id});
}

} // namespace rubricator
