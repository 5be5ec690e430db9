#pragma once

#include "core/model/matching.h"
#include "core/model/rater.h"
#include "core/model/rubric.h"
#include "core/model/task.h"
#include "core/project/use_case.h"

namespace rubricator {

// Choosing two rubrics to set side by side. Wherever a task is given, none stands for the shared rubrics.

/// The tasks that have several rubrics.
struct FindTasksToCompare {
    QString text;

    std::vector<Id<Task>> operator()(Store &store) const;
};

struct ComparableTask {
    QString title;
    int rubrics = 0;
};

struct DescribeComparableTask {
    Id<Task> task;

    ComparableTask operator()(Store &store) const;
};

struct RivalRubric {
    Rubric rubric;
    Rater author;
};

struct ListRivalRubrics {
    Id<Task> task;

    std::vector<RivalRubric> operator()(Store &store) const;
};

/// What the rater has taken from the two so far. Empty, with no id, until then.
struct LoadMergedRubric {
    Id<Rubric> one;
    Id<Rubric> other;
    Id<Rater> rater;

    FullRubric operator()(Store &store) const;
};

struct LoadRubricChoice {
    Id<Rubric> one;
    Id<Rubric> other;
    Id<Rater> rater;

    std::optional<RubricChoice> operator()(Store &store) const;
};

/// Made with the authors hidden. The first choice reveals them, so one that is changed afterwards is not blind.
struct PreferRubric {
    Id<Rubric> one;
    Id<Rubric> other;
    Id<Rubric> preferred; ///< One of the two, or none for a tie.
    Id<Rater> by;

    Step step() const { return {Tr::tr("Prefer a rubric")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
