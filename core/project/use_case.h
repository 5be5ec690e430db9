#pragma once

#include "core/model/progress.h"

#include <functional>
#include <memory>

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
// keys in fields(). An edit with work that no transaction can hold also has `afterCommit(Store &, Result &)`.

namespace rubricator {

class Store;

/// How an edit appears in Undo.
struct Step {
    QString label;
    QString mergeKey; ///< Successive edits with the same key are undone as one, as the pauses in typing are.
    bool undoable = true;
    bool dryRun = false; ///< Only to learn what it would do.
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
    else if constexpr (std::is_invocable_v<Request &, Store &>)
        return request(store);
    else
        return request();
}

template <class Request>
using ResultOf = decltype(perform(std::declval<Request &>(), std::declval<Store &>(), std::declval<Progress &>()));

// Requests without their types, as Project runs them. Each puts its value in the result that it was given.

using StoreWork = std::function<void(Store &, Progress &)>;

struct EditWork {
    Step step;
    StoreWork change;
    std::function<void(Store &)> afterCommit;
};

template <class Request> using PendingResult = std::shared_ptr<Result<ResultOf<Request>>>;

template <class Request> PendingResult<Request> pendingResult()
{
    return std::make_shared<Result<ResultOf<Request>>>(tl::unexpected(Error(QString())));
}

template <class Request, class Pending> StoreWork workFor(Request request, const Pending &result)
{
    return [request = std::move(request), result](Store &store, Progress &progress) mutable {
        *result = attempt([&] { return perform(request, store, progress); });
        if (!*result)
            throw Error(result->error());
    };
}

template <EditRequest Request> EditWork editFor(Request request, const PendingResult<Request> &result)
{
    EditWork work{request.step()};
    if constexpr (requires(Store &store) { request.afterCommit(store, **result); })
        work.afterCommit = [request, result](Store &store) { request.afterCommit(store, **result); };
    work.change = workFor(std::move(request), result);
    return work;
}

} // namespace rubricator
