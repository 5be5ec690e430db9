#pragma once

#include "core/model/task.h"
#include "core/model/tr.h"
#include "core/model/verdict.h"
#include "core/project/use_case.h"

namespace rubricator {

/// Two responses to one task, in the order in which a rater is shown them.
struct PreferencePair {
    Id<Task> task;
    std::array<Id<Response>, 2> responses;
    bool answered = false;
};

/// Every pair where a task has up to four responses, and otherwise a ring through them.
struct ListPreferencePairs {
    Id<Rater> rater;

    std::vector<PreferencePair> operator()(Store &store, Progress &progress) const;
};

struct OpenPreferencePair {
    Task task;
    std::array<Response, 2> responses; ///< Never with their sources.
    std::optional<Preference> given;
};

struct LoadPreferencePair {
    Id<Rater> rater;
    PreferencePair pair;

    OpenPreferencePair operator()(Store &store) const;
};

struct HasPreferred {
    Id<Rater> rater;
    PreferencePair pair;

    bool operator()(Store &store) const;
};

struct PreferResponse {
    Id<Rater> rater;
    PreferencePair pair;
    Id<Response> preferred; ///< One of the two, or none for a tie.

    Step step() const { return {Tr::tr("Prefer a response")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
