#pragma once

#include "core/model/task.h"
#include "core/project/project.h"

namespace rubricator {

/// Two responses to one task, in the order in which a rater is shown them.
struct Duel {
    Id<Task> task;
    std::array<Id<Response>, 2> responses;
    bool answered = false;
};

/// For a background thread. Every pair where a task has up to four responses, and otherwise a ring through them.
std::vector<Duel> duelsFor(Store &store, Id<Rater> rater, Progress &progress);
/// `preferred` is one of the two, or none for a tie.
Result<> setPreference(Project &project, const Duel &duel, Id<Response> preferred);

} // namespace rubricator
