#pragma once

#include "core/project/transfer/importing.h"
#include "core/providers/key_vault.h"
#include "ui/session/action_registry.h"
#include "ui/widgets/message_bar.h"

#include <QWidget>

class QMimeData;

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

QStringList localPaths(const QMimeData &data);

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

    /// Whether runLong() is at work, which the end of the session would cancel.
    bool isBusy() const { return !m_activity.isEmpty(); }
    /// Whether the current rater has lifted the blindness.
    bool isReviewing();

    /// Shows the error, if there is one.
    template <class T> bool check(const Result<T> &result)
    {
        if (!result)
            showError(result.error());
        return result.has_value();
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
    template <class Load, class Done> [[nodiscard]] Request load(Load work, Done done)
    {
        return m_project->background(std::move(work), [this, done = std::move(done)](auto result) mutable {
            if (this->check(result))
                done(std::move(*result));
        });
    }

    /// load() for long work, with its progress and a Cancel button in the status bar.
    template <class Load, class Done> void runLong(const QString &title, Load work, Done done)
    {
        const auto request = std::make_shared<Request>();
        const std::function<void()> finish = showActivity(title, request);
        *request = m_project->background(std::move(work), [this, finish, done = std::move(done)](auto result) mutable {
            finish();
            if (this->check(result))
                done(std::move(*result));
        });
    }

    /// Project::applyInBackground(), behind a dialog with its progress. `done` is called if it succeeds.
    void applyLong(const Step &step, const std::function<void(Store &, Progress &)> &change,
                   const std::function<void()> &done);

    /// A table's columns, bad rows, boxes, unknown labels and missing images are put to the user first.
    void import(const ImportOptions &options);
    /// Files, or a picture, from the clipboard.
    void importFrom(const QMimeData &data);
    /// Says that something was done, and offers to undo it.
    void confirmWithUndo(const QString &text);

    /// Says that a queue is finished, and offers what comes next: in an assignment, that is to hand it in.
    void sayFinished(const QString &text, const Offer &next);
    /// Switches to a workspace by its id, and there to an item where one is given.
    void goTo(const QString &workspace, qint64 item = 0) { emit wentTo(workspace, item); }

    /// A passing remark in the status bar.
    void hint(const QString &text) { emit hinted(text); }

signals:
    void hinted(const QString &text);
    void wentTo(const QString &workspace, qint64 item);

private:
    void showError(const Error &error);
    void stage(ImportOptions options, bool reviewed);
    void publish(const StagedImport &staged, const QStringList &warnings);
    std::function<void()> showActivity(const QString &title, const std::shared_ptr<Request> &request);

    Project *m_project;
    ActionRegistry &m_actions;
    KeyVault &m_vault;
    MessageBar &m_messages;
    QBoxLayout &m_activity;
    std::vector<std::weak_ptr<Request>> m_longWork;
};

} // namespace rubricator
