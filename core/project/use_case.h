#pragma once

#include "core/model/progress.h"

// A use case is a request and a result. The request is a plain struct that owns its data, and is called with the store:
//
//     struct LoadTask {                                    struct RenameRater {
//         Id<Task> task;                                       Id<Rater> rater;
//         Task operator()(Store &store) const;                 QString name;
//     };                                                       Step step() const;
//                                                              void operator()(Store &store) const;
//                                                          };
//
// One that may take long also takes a `Progress &`. Only Project calls them: read() and background() those that read,
// and apply() and applyInBackground() those that have a step(). A result that the command line prints lists its JSON
// keys in fields().

namespace rubricator {

class Store;

/// How an edit appears in Undo.
struct Step {
    QString label;
    QString mergeKey; ///< Successive edits with the same key are undone as one, as the pauses in typing are.
    bool undoable = true;
    bool rehearsal = false; ///< Only to learn what it would do.
    bool clearsUndo = false;
};

template <class Request>
concept EditRequest = requires(const Request &request) {
    { request.step() } -> std::same_as<Step>;
};

template <class Request> auto perform(Request &request, Store &store, Progress &progress)
{
    if constexpr (std::is_invocable_v<Request &, Store &, Progress &>)
        return request(store, progress);
    else
        return request(store);
}

template <class Request>
using ResultOf = decltype(perform(std::declval<Request &>(), std::declval<Store &>(), std::declval<Progress &>()));

} // namespace rubricator
