#include "ui/session/session.h"

#include "core/project/grading/reviewer_mode.h"
#include "ui/transfer/import_review.h"
#include "ui/transfer/mapping_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/text_field.h"

#include <QMimeData>
#include <QProgressBar>

namespace rubricator {

Session::Session(Project &project, ActionRegistry &actions, KeyVault &vault, MessageBar &messages, QBoxLayout &activity)
    : m_project(&project), m_actions(actions), m_vault(vault), m_messages(messages), m_activity(activity)
{
}

Session::~Session()
{
    for (const std::weak_ptr<Request> &work : m_longWork) {
        if (const auto request = work.lock())
            request->cancel();
    }
    clearLayout(&m_activity);
    m_messages.hide();
}

std::function<void()> Session::showActivity(const QString &title, const std::shared_ptr<Request> &request)
{
    auto *bar = named(new QProgressBar, title);
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    QLabel *text = label(title);
    text->setWordWrap(false);
    QPushButton *cancel = button(Tr::tr("Cancel"), {}, "quiet");
    QWidget *strip = panel(row({text, bar, cancel}));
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
    project().applyInBackground(step, progress, change, [this, done, shown = QPointer(dialog)](const Result<> &result) {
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
    m_messages.post(MessageBar::Failure, error.message + u' ' + Tr::tr("Your edit is kept."),
                    {{Tr::tr("Try again"), [this] {
                          if (TextField::flushAll(view()->window()) && check(project().saveAgain()))
                              m_messages.post(MessageBar::Success, Tr::tr("The edit is saved."));
                      }}});
}

bool Session::isReviewing()
{
    return read([&](Store &store) { return rubricator::isReviewing(store, project().rater().id); });
}

void Session::import(const ImportOptions &options)
{
    if (!needsMapping(options)) {
        stage(options, false);
        return;
    }
    runLong(
        Tr::tr("Reading the table…"), [options](Store &, Progress &) { return previewTable(options); },
        [this, options](const TableToMap &table) {
            table.format
                ? askForColumns(*this, table, options, [this](const ImportOptions &mapped) { stage(mapped, false); })
                : stage(options, false);
        });
}

void Session::stage(ImportOptions options, bool reviewed)
{
    options.skipBadRows = true; // they are put to the user before anything is published
    if (!check(attempt([&] { project().storeRater(); })))
        return;
    runLong(
        Tr::tr("Importing…"),
        [options](Store &store, Progress &progress) { return stageImport(store, options, progress); },
        [this, options, reviewed](const StagedImport &staged) {
            const bool unclaimed = staged.census.boxes > 0 && options.credits.rater.isEmpty();
            if (staged.added == 0 || reviewed ||
                (!unclaimed && staged.newLabels.isEmpty() && staged.missingImages.isEmpty() &&
                 staged.badRows.isEmpty())) {
                publish(staged, allWarnings(staged));
                return;
            }
            reviewImport(
                view(), *this, staged, options.credits, [this, staged] { publish(staged, staged.warnings); },
                [this, options](const Credits &credits) {
                    ImportOptions chosen = options;
                    chosen.credits = credits;
                    stage(chosen, true);
                });
        });
}

void Session::importFrom(const QMimeData &data)
{
    if (const QStringList paths = localPaths(data); !paths.isEmpty()) {
        import({paths});
    } else if (data.hasImage()) {
        runLong(
            Tr::tr("Importing…"),
            [image = data.imageData().value<QImage>()](Store &store, Progress &progress) {
                return stagePicture(store, image, progress);
            },
            [this](const StagedImport &staged) { publish(staged, {}); });
    }
}

void Session::publish(const StagedImport &staged, const QStringList &warnings)
{
    if (!check(publishImport(project(), staged)))
        return;
    std::vector<Offer> offers;
    if (staged.added > 0)
        offers.push_back(
            {Tr::tr("Take back"), [this, batch = staged.batch.id] { check(takeBackImport(project(), batch)); }});
    m_messages.post(warnings.isEmpty() ? MessageBar::Success : MessageBar::Warning,
                    (QStringList{describe(staged)} + warnings.mid(0, 5)).join(u'\n'), offers);
    // Someone who has carried on working during a long import is not pulled away.
    if (timestamp() - staged.batch.created > 5'000'000)
        return;
    if (staged.census.ratings > 0 && staged.census.verdicts > 0)
        goTo("calibrate");
    else if (staged.firstTask && staged.census.rubrics + staged.census.tasks > 0)
        goTo("author", staged.firstTask.value);
    else if (staged.firstDesign)
        goTo("annotate", staged.firstDesign.value);
}

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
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
