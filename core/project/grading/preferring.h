#pragma once

#include "core/model/task.h"
#include "core/model/tr.h"
#include "core/model/verdict.h"
#include "core/project/use_case.h"

namespace rubricator {

/// Two responses to one task, in the order in which a rater is shown them.
struct Duel {
    Id<Task> task;
    std::array<Id<Response>, 2> responses;
    bool answered = false;
};

/// Every pair where a task has up to four responses, and otherwise a ring through them.
struct ListDuels {
    Id<Rater> rater;

    std::vector<Duel> operator()(Store &store, Progress &progress) const;
};

struct OpenDuel {
    Task task;
    std::array<Response, 2> responses; ///< Never with their sources.
    std::optional<Preference> given;
};

struct LoadDuel {
    Id<Rater> rater;
    Duel duel;

    OpenDuel operator()(Store &store) const;
};

struct HasPreferred {
    Id<Rater> rater;
    Duel duel;

    bool operator()(Store &store) const;
};

struct PreferResponse {
    Id<Rater> rater;
    Duel duel;
    Id<Response> preferred; ///< One of the two, or none for a tie.

    Step step() const { return {Tr::tr("Prefer a response")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
