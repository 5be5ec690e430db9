#pragma once

#include "core/model/rubric.h"
#include "core/project/authoring/typed_criteria.h"
#include "core/project/project.h"

namespace rubricator {

using CriterionIds = std::vector<Id<Criterion>>;

/// A place among a rubric's criteria: below `parent`, right after `after`, or first when that is none.
struct CriterionPlace {
    Id<Criterion> parent;
    Id<Criterion> after;
};

/// A rubric by the current rater, for a task or with none a shared one. `content` may be empty, a template or a copy.
Result<Id<Rubric>> createRubric(Project &project, Id<Task> task, const FullRubric &content);
/// The same, inside an edit.
Id<Rubric> putNewRubric(Store &store, Id<Task> task, Id<Rater> author, const FullRubric &content);
Result<> editRubric(Project &project, const Step &step, Id<Rubric> rubric, const std::function<void(Rubric &)> &change);

/// Changes fields other than the place. Refuses what the rubric's rule or a scale does not allow.
Result<> editCriteria(Project &project, const Step &step, const CriterionIds &ids,
                      const std::function<void(Criterion &)> &change);

/// Inserts copies, keeping the tree that they form among themselves. Returns the new ids of its top level.
Result<CriterionIds> insertCriteria(Project &project, const Step &step, Id<Rubric> rubric, CriterionPlace place,
                                    const std::vector<Criterion> &criteria);

/// The same, inside an edit that has begun with beginRubricEdit().
CriterionIds putCriteria(Store &store, const Rubric &rubric, CriterionPlace place,
                         const std::vector<Criterion> &criteria);
/// Throws for what the rule or a scale does not allow.
void validate(const Criterion &criterion, Rule rule);

// In all of these, a criterion takes along whatever it holds.
Result<> moveCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids, CriterionPlace place);
enum class Shift { Up, Down, In, Out };
Result<> shiftCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids, Shift shift,
                       const QString &mergeKey = {});
Result<> deleteCriteria(Project &project, Id<Rubric> rubric, const CriterionIds &ids, const QString &mergeKey = {});

/// The chosen criteria and all below them, in reading order.
std::vector<Criterion> withDescendants(const std::vector<Criterion> &criteria, const CriterionIds &chosen);

/// Also suggests a weight, unless the author has already set one of the right sign.
void setCategory(Criterion &criterion, Category category, Rule rule);

} // namespace rubricator
