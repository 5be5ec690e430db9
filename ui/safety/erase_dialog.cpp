#include "ui/safety/erase_dialog.h"

#include "core/project/erasing.h"
#include "core/store/tasks.h"
#include "ui/widgets/dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace rubricator {

namespace {

void announceErasure(Session &session, const Erased &erased, const std::vector<Backup> &backups)
{
    if (backups.empty()) {
        session.messages().post(erased.stillIn.isEmpty() && !erased.hasAttachments ? MessageBar::Info
                                                                                   : MessageBar::Warning,
                                describe(erased));
        return;
    }
    session.messages().post(
        MessageBar::Warning,
        describe(erased) + u' ' + Tr::tr("The text may still be in %Ln backup(s).", nullptr, int(backups.size())),
        {{Tr::tr("Delete those backups"), [&session, backups] {
              session.runLong(
                  Tr::tr("Deleting backups…"),
                  [backups](Store &store, Progress &) {
                      deleteBackups(backups);
                      makeBackup(store.path(), Backup::Routine);
                      return true;
                  },
                  [&session](bool) {
                      session.messages().post(MessageBar::Success,
                                              Tr::tr("The backups are deleted, and a clean one has been made."));
                  });
          }}});
}

void eraseAndPurge(Session &session, const Step &step, const Erasure &erasure)
{
    const auto erased = std::make_shared<Erased>();
    session.applyLong(
        step, [=](Store &store, Progress &) { *erased = eraseText(store, erasure); },
        [&session, erased] {
            session.runLong(
                Tr::tr("Clearing the file's free space…"),
                [erased](Store &store, Progress &) {
                    purgeFreePages(store.path());
                    return backupsHolding(erased->tasks);
                },
                [&session, erased](const std::vector<Backup> &backups) { announceErasure(session, *erased, backups); },
                Session::ToTheEnd);
        });
}

} // namespace

void showEraseDialog(Session &session, const std::vector<Id<Task>> &tasks)
{
    auto *dialog = new Dialog(
        session.view(), Tr::tr("Erase permanently"),
        Tr::tr(
            "For patient details and the like. They leave the task, its responses, rubrics and notes, all earlier versions of those, and the models' cached answers. This cannot be undone, and neither can any edit before it."));
    QComboBox *what = comboBox({});
    what->addItems({Tr::tr("Only these words"), Tr::tr("Everything, and delete the task")});
    auto *words = new QPlainTextEdit;
    words->setPlaceholderText(Tr::tr("A name, a number or a sentence on each line. Grades stay valid"));
    words->setTabChangesFocus(true);
    words->setFixedHeight(words->fontMetrics().lineSpacing() * 5 + 18);
    QObject::connect(what, &QComboBox::currentIndexChanged, words,
                     [words](int index) { words->setEnabled(index == 0); });
    QLabel *subject =
        label(tasks.size() == 1 ? session.read([&](Store &store) { return summariseTask(store, tasks.front()); }).title
                                : Tr::tr("%Ln task(s)", nullptr, int(tasks.size())));
    QWidget *choices = panel(form({{Tr::tr("From"), subject}, {Tr::tr("Erase"), what}, {Tr::tr("Words"), words}}));
    QCheckBox *deleted = checkBox(Tr::tr("Erase all tasks that have been deleted or taken back"), tasks.empty());
    dialog->add(column({choices, deleted}));
    choices->setVisible(!tasks.empty());
    dialog
        ->setMainButton(
            Tr::tr("Erase for good"),
            [=, &session] {
                return attempt([&] {
                    const QStringList phrases = words->isEnabled() ? phrasesFrom(words->toPlainText()) : QStringList();
                    if (!tasks.empty() && words->isEnabled() && phrases.isEmpty() && !deleted->isChecked())
                        throw Error(Tr::tr("Type or paste the words to erase."));
                    const Erasure erasure{words->isEnabled() && phrases.isEmpty() ? std::vector<Id<Task>>() : tasks,
                                          phrases, deleted->isChecked()};
                    checkErasure(erasure);
                    QTimer::singleShot(0, &session, [&session, erasure, step = erasingStep(session.project())] {
                        eraseAndPurge(session, step, erasure);
                    });
                });
            })
        ->setDefault(false);
    dialog->setMinimumWidth(560);
    dialog->open();
}

} // namespace rubricator
