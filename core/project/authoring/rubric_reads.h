#pragma once

#include "core/model/rubric.h"
#include "core/project/use_case.h"

namespace rubricator {

struct LoadRubric {
    Id<Rubric> rubric;

    FullRubric operator()(Store &store) const;
};

/// Without those that have been deleted.
struct LoadCriteria {
    std::vector<Id<Criterion>> ids;

    std::vector<Criterion> operator()(Store &store) const;
};

/// The rubric without its criteria, which says what task it belongs to.
struct LocateRubric {
    Id<Rubric> rubric;
    Id<Criterion> criterion; ///< Stands for its rubric.

    Rubric operator()(Store &store) const;
};

struct TitledRubric {
    Rubric rubric;
    QString title; ///< "Rubric 2, by Ada · shared by all tasks"
};

/// Those that apply to the task, and then the other shared ones.
struct ListEditableRubrics {
    Id<Task> task; ///< With none, just the shared ones.

    std::vector<TitledRubric> operator()(Store &store) const;
};

/// "Chest pain · Ada": what it is for, and who wrote it.
struct DescribeRubric {
    Id<Rubric> rubric;

    QString operator()(Store &store) const;
};

} // namespace rubricator
