#include "ui/safety/erase_dialog.h"

#include "core/project/authoring/task_reads.h"
#include "core/project/erasure.h"
#include "ui/safety/backup_dialogs.h"
#include "ui/widgets/dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace rubricator {

namespace {

void announceErasure(Session &session, const Erased &erased)
{
    if (!erased.backups.empty())
        offerToReplaceBackups(session, describe(erased), erased.backups);
    else if (!erased.stillIn.isEmpty() || erased.hasAttachments)
        session.messages().post(MessageBar::Warning, describe(erased));
    else
        session.messages().post(MessageBar::Info, describe(erased));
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
    words->setPlaceholderText(Tr::tr(
        "A name, a number or a sentence on each line. It is erased inside longer words too, so give a name in full. Grades stay valid"));
    words->setTabChangesFocus(true);
    words->setFixedHeight(words->fontMetrics().lineSpacing() * 5 + 18);
    QObject::connect(what, &QComboBox::currentIndexChanged, words,
                     [words](int index) { words->setEnabled(index == 0); });
    QLabel *subject = label(tasks.size() == 1 ? session.read(SummariseTask{tasks.front()}).title
                                              : Tr::tr("%Ln task(s)", nullptr, int(tasks.size())));
    QWidget *choices = panel(form({{Tr::tr("From"), subject}, {Tr::tr("Erase"), what}, {Tr::tr("Words"), words}}));
    QCheckBox *deleted = checkBox(Tr::tr("Erase all tasks that have been deleted or taken back"), tasks.empty());
    dialog->add(column({choices, deleted}));
    choices->setVisible(!tasks.empty());
    const auto erase = [=, &session] {
        const QStringList phrases = words->isEnabled() ? phrasesFrom(words->toPlainText()) : QStringList();
        const bool lacksWords = words->isEnabled() && phrases.isEmpty();
        if (!tasks.empty() && lacksWords && !deleted->isChecked())
            throw Error(Tr::tr("Type or paste the words to erase."));
        const Erase request{lacksWords ? std::vector<Id<Task>>() : tasks, phrases, deleted->isChecked()};
        request.check();
        QTimer::singleShot(0, &session, [&session, request] {
            session.applyLong(request, [&session](const Erased &erased) { announceErasure(session, erased); });
        });
    };
    dialog->setMainButton(Tr::tr("Erase for good"), [erase] { return attempt(erase); })->setDefault(false);
    dialog->setMinimumWidth(560);
    dialog->open();
}

} // namespace rubricator
