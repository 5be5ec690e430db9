#pragma once

#include "core/model/rubric.h"
#include "core/store/store.h"

namespace rubricator {

/// A task's own rubrics, or with no task the shared ones. The oldest first.
std::vector<Rubric> rubricsOf(Store &store, Id<Task> task);
/// Its own, and then the shared ones that apply to it.
std::vector<Rubric> rubricsFor(Store &store, const Task &task);

/// In reading order.
std::vector<Criterion> criteriaOf(Store &store, Id<Rubric> rubric);
FullRubric loadRubric(Store &store, Id<Rubric> rubric);
/// In order; with no parent, the top level.
std::vector<Criterion> childrenOf(Store &store, Id<Rubric> rubric, Id<Criterion> parent);

/// The oldest first.
std::vector<Revision> revisionsOf(Store &store, Id<Rubric> rubric);

/// Those that have been edited since their last revision, or have none and were written here.
std::vector<Id<Rubric>> editedRubrics(Store &store);

/// True for an imported rubric that has no revision yet, and so has never been edited.
bool isAsImported(Store &store, Id<Rubric> rubric);

} // namespace rubricator
