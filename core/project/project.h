#pragma once

#include "core/jobs/job_runner.h"
#include "core/project/use_case.h"
#include "core/store/store.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace rubricator {

/// Work under way in the background. Dropping or replacing this cancels it, and its answer is never delivered.
class BackgroundWork
{
public:
    BackgroundWork() = default;
    explicit BackgroundWork(std::shared_ptr<Progress> progress) : m_progress(std::move(progress)) {}
    BackgroundWork(BackgroundWork &&) noexcept = default;
    BackgroundWork &operator=(BackgroundWork &&other) noexcept
    {
        cancel();
        m_progress = std::move(other.m_progress);
        return *this;
    }
    ~BackgroundWork() { cancel(); }

    double fraction() const { return m_progress ? m_progress->fraction() : 0; }
    void cancel()
    {
        if (m_progress)
            m_progress->cancel();
    }

private:
    std::shared_ptr<Progress> m_progress;
};

/// An open project, for the main thread: the one way to read it, to change it, and to hear that it changed.
class Project : public QObject
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<Project>> open(const QString &path);
    static Result<std::unique_ptr<Project>> create(const QString &path);
    ~Project() override;

    const QString &path() const { return m_store.path(); }
    JobRunner &jobs() { return m_jobs; }

    /// Edits from now on are this person's. They are stored as a rater with their first edit.
    Result<> signIn(const QString &name);
    const Rater &rater() const { return m_rater; }
    /// Then rater() is the person that it was made for, from the start and whoever signs in.
    bool isAssignment() const { return m_isAssignment; }
    /// Stores them ahead of that, so that an import under their name finds them. Throws.
    void storeRater();

    /// For what is quick to read. Anything that grows with the project belongs in background().
    template <class Request> auto read(Request request)
    {
        Progress unwatched;
        return attempt([&] { return perform(request, m_store, unwatched); });
    }

    /// Runs the request as one edit: on disk before this returns, or not at all.
    template <EditRequest Request> auto apply(Request request)
    {
        Progress unwatched;
        return apply(request.step(), [&](Store &store) { return perform(request, store, unwatched); });
    }

    /// Runs `change(Store &)` as one edit: on disk before this returns, or not at all.
    template <class Change> auto apply(const Step &step, Change &&change)
    {
        using Value = std::invoke_result_t<Change, Store &>;
        return attempt([&]() -> Value {
            if constexpr (std::is_void_v<Value>) {
                commit(step, [&] { change(m_store); });
            } else {
                std::optional<Value> value;
                commit(step, [&] { value = change(m_store); });
                return std::move(*value);
            }
        });
    }

    /// Runs `work(Store &, Progress &)` on another thread, and then `done(Result)` on this one.
    template <class Job, class Done> [[nodiscard]] BackgroundWork background(Job work, Done done)
    {
        const auto progress = std::make_shared<Progress>();
        m_pool.start([this, progress, file = path(), work = std::move(work), done = std::move(done)]() mutable {
            auto result = attempt([&] {
                progress->throwIfCancelled();
                Store store(file);
                return perform(work, store, *progress);
            });
            const auto shared = std::make_shared<decltype(result)>(std::move(result));
            QMetaObject::invokeMethod(this, [progress, shared, done = std::move(done)]() mutable {
                if (!progress->cancelled())
                    done(std::move(*shared));
            });
        });
        return BackgroundWork(progress);
    }

    /// apply() for an edit that takes long, on another thread. Other edits wait for it, so the caller keeps the user
    /// from making any.
    /// `done` is called even after `progress` has been cancelled.
    void applyInBackground(const Step &step, const std::shared_ptr<Progress> &progress,
                           std::function<void(Store &, Progress &)> change, std::function<void(Result<>)> done);
    template <EditRequest Request, class Done>
    void applyInBackground(Request request, const std::shared_ptr<Progress> &progress, Done done)
    {
        const auto result = std::make_shared<Result<ResultOf<Request>>>();
        applyInBackground(
            request.step(), progress,
            [request, result](Store &store, Progress &own) {
                *result = attempt([&] { return perform(request, store, own); });
                if (!*result)
                    throw Error(result->error());
            },
            [result, done](const Result<> &saved) { done(saved.and_then([&] { return std::move(*result); })); });
    }

    /// Whether the last apply() failed only for a full disk, a read-only file or the like, and so can be tried again.
    bool hasUnsavedEdit() const { return m_store.hasUnsavedEdit(); }
    QString unsavedLabel() const { return m_lastTried.step.label; }
    Result<> saveAgain();
    void forgetUnsavedEdit() { m_store.forgetUnsavedEdit(); }

    /// Empty when there is nothing to undo or redo.
    QString undoLabel() const { return m_undo.empty() ? QString() : m_undo.back().step.label; }
    QString redoLabel() const { return m_redo.empty() ? QString() : m_redo.back().step.label; }
    /// These return how many fields were left alone because another writer has changed them since.
    Result<int> undo() { return replay(m_undo, &m_redo); }
    Result<int> redo() { return replay(m_redo, &m_undo); }
    /// Undoes the last step, with no redo, if it has this merge key.
    bool retract(const QString &mergeKey);
    /// The next edit is a step of its own, whatever its merge key.
    void endMerging() { keepMerging({}); }
    /// Gives the last step this merge key, for when the key names what that step created.
    void keepMerging(const QString &mergeKey);

    /// Announces what jobs and other programs have committed. It also runs by itself, several times a second.
    void noticeOutsideChanges();

signals:
    void changed(const rubricator::Changes &changes);

private:
    struct Done {
        Step step;
        std::vector<Id<Edit>> edits;
    };

    explicit Project(const QString &path);
    void commit(const Step &step, const std::function<void()> &change);
    /// Every edit starts with this, so that none can take the place of one that is waiting for another try. Throws.
    Changes saveKeptEdit();
    void remember(const Step &step, Id<Edit> edit);
    Result<int> replay(std::vector<Done> &from, std::vector<Done> *to);
    void announce(const Changes &changes);
    void tidyUp();

    Store m_store;
    Rater m_rater;
    bool m_isAssignment = false;
    std::vector<Done> m_undo;
    std::vector<Done> m_redo;
    Done m_lastTried;
    bool m_changedSinceTidying = false;
    JobRunner m_jobs;
    QThreadPool m_pool{this};
    QTimer m_watch;
    QTimer m_idle;
    BackgroundWork m_tidying;
};

} // namespace rubricator
