#include "ui/session/session.h"

#include "core/model/rubric.h"
#include "core/model/team.h"
#include "core/project/grading/reviewer_mode.h"
#include "core/store/store.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/text_field.h"

#include <QProgressBar>

namespace rubricator {

Session::Session(Project &project, ActionRegistry &actions, KeyVault &vault, MessageBar &messages, QBoxLayout &activity)
    : m_project(&project), m_actions(actions), m_vault(vault), m_messages(messages), m_activity(activity)
{
}

Session::~Session()
{
    for (const std::weak_ptr<BackgroundWork> &work : m_longWork) {
        if (const auto request = work.lock())
            request->cancel();
    }
    clearLayout(&m_activity);
    m_messages.hide();
}

std::function<void()> Session::showActivity(const QString &title, const std::shared_ptr<BackgroundWork> &request,
                                            Patience patience)
{
    auto *bar = named(new QProgressBar, title);
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    QLabel *text = label(title);
    text->setWordWrap(false);
    QPushButton *cancel = button(Tr::tr("Cancel"), {}, "quiet");
    QWidget *strip = panel(row({text, bar, cancel}));
    cancel->setVisible(patience == Cancellable);
    connect(cancel, &QPushButton::clicked, strip, [strip, request] {
        request->cancel();
        strip->deleteLater();
    });
    auto *tick = new QTimer(strip);
    tick->callOnTimeout(strip, [bar, request] { bar->setValue(int(request->fraction() * 100)); });
    tick->start(100);
    m_activity.addWidget(strip);
    m_longWork.push_back(request);
    return [strip] { strip->deleteLater(); };
}

void Session::applyLong(const Step &step, const std::function<void(Store &, Progress &)> &change,
                        const std::function<void()> &done)
{
    const auto progress = std::make_shared<Progress>();
    auto *dialog = new Dialog(view(), step.label, Tr::tr("Closing this cancels it, and nothing is changed."));
    auto *bar = named(new QProgressBar, step.label);
    bar->setTextVisible(false);
    dialog->add(bar);
    auto *tick = new QTimer(dialog);
    tick->callOnTimeout(bar, [bar, progress] { bar->setValue(int(progress->fraction() * 100)); });
    tick->start(100);
    connect(dialog, &QDialog::rejected, this, [progress] { progress->cancel(); });
    dialog->open();
    ++m_applying;
    project().applyInBackground(step, progress, change, [this, done, shown = QPointer(dialog)](const Result<> &result) {
        --m_applying;
        if (shown)
            shown->accept();
        if (check(result))
            done();
    });
}

void Session::showError(const Error &error)
{
    if (!project().hasUnsavedEdit() || (error.kind != Error::Io && error.kind != Error::ReadOnly)) {
        m_messages.post(MessageBar::Failure, error.message);
        return;
    }
    m_messages.post(MessageBar::Failure,
                    error.message + u' ' +
                        Tr::tr("“%1” is kept for another try. No other edit is possible until it is saved.")
                            .arg(project().unsavedLabel()),
                    {{Tr::tr("Try again"), [this] {
                          if (TextField::flushAll(view()->window()) && check(project().saveAgain()))
                              m_messages.post(MessageBar::Success, Tr::tr("The edit is saved."));
                      }}});
}

void Session::goTo(const QString &workspace, qint64 item)
{
    const Mode mode = fromKey<Mode>(workspace).value_or(Mode::Author);
    goTo(read([&](Store &store) -> Place {
        if (item == 0)
            return mode;
        if (mode == Mode::Results)
            return ResultsTab(item - ScoresTab);
        if (mode == Mode::Team)
            return TeamTab(item - PeopleTab);
        if (mode == Mode::Verify)
            return SpotCheckInVerify();
        if (mode == Mode::Grade)
            return ResponseInGrade{{item}};
        if (const auto approval = store.find(Id<Approval>{item}))
            return ReviewInAuthor{approval->rubric};
        if (store.find(Id<Criterion>{item}))
            return CriterionInAuthor{{item}};
        if (store.find(Id<Rubric>{item}))
            return RubricInAuthor{{item}};
        return rememberedPlace(mode, item);
    }));
}

bool Session::isReviewing()
{
    return read(IsReviewing{me()});
}

void Session::sayFinished(const QString &text, const Offer &next)
{
    m_messages.post(
        MessageBar::Success, text,
        {project().isAssignment() ? Offer{Tr::tr("Hand in…"), [this] { m_actions.trigger("team.handIn"); }} : next});
}

void Session::confirmWithUndo(const QString &text)
{
    m_messages.post(MessageBar::Success, text, {{Tr::tr("Undo"), [this] { m_actions.trigger("edit.undo"); }}});
    // After another edit, Undo would mean that one.
    auto *watch = new QObject(this);
    connect(&project(), &Project::changed, watch, [this, watch, text, label = project().undoLabel()] {
        if (project().undoLabel() == label)
            return;
        if (m_messages.text() == text)
            m_messages.hide();
        watch->deleteLater();
    });
}

} // namespace rubricator
