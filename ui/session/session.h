#pragma once

#include "core/project/project.h"
#include "core/providers/key_vault.h"
#include "ui/session/action_registry.h"
#include "ui/session/place.h"
#include "ui/widgets/message_bar.h"

#include <QWidget>

namespace rubricator {

/// The items that Session::goTo() takes for "results".
enum ResultsPage {
    ScoresTab = 1,
    AgreementTab,
    DisagreementsTab,
    JudgesTab,
    ChecksTab,
    FlawsTab,
    BenchmarkTab,
    TrainingTab
};
/// For Session::goTo("verify").
enum VerifyPage { SpotCheck = 1 };

/// For Session::goTo("team").
enum TeamPage { PeopleTab = 1, ReviewsTab, ConflictsTab, ActivityTab };

/// What all parts of the window share while a project is open.
class Session : public QObject
{
    Q_OBJECT

public:
    /// `activity` is where the progress of long work is shown.
    Session(Project &project, ActionRegistry &actions, KeyVault &vault, MessageBar &messages, QBoxLayout &activity);
    ~Session() override;

    Project &project() { return *m_project; }
    /// For a dialog that must not outlive the project.
    QWidget *view() const { return m_activity.parentWidget(); }
    ActionRegistry &actions() { return m_actions; }
    KeyVault &vault() { return m_vault; }
    MessageBar &messages() { return m_messages; }

    /// Whether runLong() or applyLong() is at work, and so the session must not end unasked.
    bool isBusy() const { return !m_activity.isEmpty() || m_applying > 0; }
    Id<Rater> me() const { return m_project->rater().id; }
    /// Whether the current rater has lifted the blindness.
    bool isReviewing();

    /// Shows the error, if there is one.
    template <class T> bool check(const Result<T> &result)
    {
        if (!result)
            showError(result.error());
        return result.has_value();
    }

    /// Makes the edit, and shows the error if there is one. Returns whether it was saved, or its result if so.
    template <EditRequest Request> auto apply(Request request)
    {
        auto result = m_project->apply(std::move(request));
        if constexpr (std::is_void_v<ResultOf<Request>>)
            return check(result);
        else
            return check(result) ? std::optional(std::move(*result)) : std::nullopt;
    }

    /// A quick read, or an empty value. That the item has been deleted meanwhile is no news for the user.
    template <class Read> auto read(Read &&read)
    {
        auto result = m_project->read(std::forward<Read>(read));
        if (!result && result.error().kind != Error::NotFound)
            check(result);
        return result ? std::move(*result) : typename decltype(result)::value_type();
    }

    /// Project::background() for loading a view: `done` gets the value, and an error is shown.
    template <class Load, class Done> [[nodiscard]] BackgroundWork load(Load work, Done done)
    {
        return m_project->background(std::move(work), [this, done = std::move(done)](auto result) mutable {
            if (this->check(result))
                done(std::move(*result));
        });
    }

    enum Patience { Cancellable, ToTheEnd };
    /// load() for long work, with its progress in the status bar.
    template <class Load, class Done>
    void runLong(const QString &title, Load work, Done done, Patience patience = Cancellable)
    {
        const auto request = std::make_shared<BackgroundWork>();
        const std::function<void()> finish = showActivity(title, request, patience);
        *request = m_project->background(std::move(work), [this, finish, done = std::move(done)](auto result) mutable {
            finish();
            if (this->check(result))
                done(std::move(*result));
        });
    }

    /// Project::applyInBackground(), behind a dialog with its progress. `done` is called if it succeeds.
    void applyLong(const Step &step, const std::function<void(Store &, Progress &)> &change,
                   const std::function<void()> &done);
    template <EditRequest Request, class Done> void applyLong(Request request, Done done)
    {
        if constexpr (std::is_void_v<ResultOf<Request>>) {
            applyLong(
                request.step(), [request](Store &store, Progress &progress) { perform(request, store, progress); },
                done);
        } else {
            const auto result = std::make_shared<ResultOf<Request>>();
            applyLong(
                request.step(),
                [request, result](Store &store, Progress &progress) { *result = perform(request, store, progress); },
                [result, done] { done(std::move(*result)); });
        }
    }

    /// Says that something was done, and offers to undo it.
    void confirmWithUndo(const QString &text);

    /// Says that a queue is finished, and offers what comes next: in an assignment, that is to hand it in.
    void sayFinished(const QString &text, const Offer &next);
    void goTo(const Place &place) { emit wentTo(place); }
    /// The same, by a workspace's key and an untyped item. Prefer a Place.
    void goTo(const QString &workspace, qint64 item = 0);

    /// A passing remark in the status bar.
    void hint(const QString &text) { emit hinted(text); }

signals:
    void hinted(const QString &text);
    void wentTo(const rubricator::Place &place);

private:
    void showError(const Error &error);

    std::function<void()> showActivity(const QString &title, const std::shared_ptr<BackgroundWork> &request,
                                       Patience patience);

    Project *m_project;
    ActionRegistry &m_actions;
    KeyVault &m_vault;
    MessageBar &m_messages;
    QBoxLayout &m_activity;
    std::vector<std::weak_ptr<BackgroundWork>> m_longWork;
    int m_applying = 0;
};

} // namespace rubricator
