#include "ui/safety/backup_dialogs.h"

#include "core/store/safety/backups.h"
#include "core/store/safety/soundness.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/item_list.h"

#include "core/model/text.h"
#include <QAbstractItemView>
#include <QDir>
#include <QFileInfo>
#include <QLocale>

namespace rubricator {

namespace {

QString datedName(const QString &project, const QDateTime &when)
{
    return QFileInfo(project).completeBaseName() + when.toLocalTime().toString(" yyyy-MM-dd hh.mm") + ".rubricator";
}

/// No project need be open, so this has a thread of its own.
void restoreAndOpen(QWidget *parent, MessageBar &messages, const QString &backup, const QString &to,
                    const std::function<void(const QString &)> &open)
{
    messages.post(MessageBar::Info, Tr::tr("Restoring…"));
    const auto result = std::make_shared<Result<>>();
    QThread *thread = QThread::create([=] { *result = attempt([&] { restoreBackup(backup, to); }); });
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    QObject::connect(thread, &QThread::finished, parent, [=, &messages] {
        *result ? open(to) : messages.post(MessageBar::Failure, result->error().message);
    });
    thread->start();
}

} // namespace

void showRestoreDialog(QWidget *parent, MessageBar &messages, const std::function<void(const QString &)> &open)
{
    const std::vector<Backup> backups = findBackups();
    auto *dialog = new Dialog(
        parent, Tr::tr("Restore a backup"),
        backups.empty()
            ? Tr::tr("There are no backups yet. They are made by themselves as you work, and before a merge.")
            : Tr::tr("The backup becomes a new project file, and nothing is overwritten."));
    if (!backups.empty()) {
        auto *list = withRole(new ItemList(Tr::tr("Backups")), "boxed");
        list->setRows(
            int(backups.size()),
            [backups](int index) {
                const Backup &each = backups[size_t(index)];
                return ListRow{.title = QFileInfo(each.project).completeBaseName() + " · " +
                                        whenText(each.made.toMSecsSinceEpoch() * 1000),
                               .detail = QLocale().formattedDataSize(each.bytes, 1, QLocale::DataSizeSIFormat) + " · " +
                                         QDir::toNativeSeparators(QFileInfo(each.project).path()),
                               .badge = displayName(each.reason)};
            },
            0);
        dialog->add({list, 1});
        QPushButton *restore = dialog->setMainButton(Tr::tr("Restore…"), [=, &messages]() -> Result<> {
            const Backup &chosen = backups[size_t(list->currentRow())];
            pickPaths(parent, Tr::tr("Where should the new project be saved?"), Pick::NewFile,
                      Tr::tr("Rubricator projects (*.rubricator)"), datedName(chosen.project, chosen.made),
                      [parent, &messages, open, backup = chosen.path](const QStringList &paths) {
                          restoreAndOpen(parent, messages, backup, paths.front(), open);
                      });
            return {};
        });
        QObject::connect(list, &QAbstractItemView::doubleClicked, restore, &QPushButton::click);
        dialog->resizeWithin({620, 460});
    }
    dialog->open();
}

void askWhereToSaveCopy(Session &session)
{
    pickPaths(session.view(), Tr::tr("Save a backup"), Pick::NewFile, Tr::tr("Rubricator projects (*.rubricator)"),
              datedName(session.project().path(), QDateTime::currentDateTime()), [&session](const QStringList &paths) {
                  const auto announce = [&session](const QString &path) {
                      session.messages().post(
                          MessageBar::Success,
                          Tr::tr("Saved a complete copy as %1.").arg(QDir::toNativeSeparators(path)));
                  };
                  const auto save = [to = paths.front()](Store &store, const auto &...) {
                      saveCopy(store, to);
                      return to;
                  };
                  // Only the connection that is open can still read a file that has been deleted.
                  if (QFileInfo::exists(session.project().path()))
                      session.runLong(Tr::tr("Writing the file…"), save, announce);
                  else if (const Result<QString> saved = session.project().read(save); session.check(saved))
                      announce(*saved);
              });
}

void checkProjectInWindow(Session &session)
{
    session.runLong(
        Tr::tr("Checking the file…"), [](Store &store, Progress &) { return checkProjectFile(store.path()); },
        [&session](const QStringList &problems) {
            if (problems.isEmpty())
                session.messages().post(MessageBar::Success, Tr::tr("The project file is sound."));
            else
                session.messages().post(
                    MessageBar::Failure,
                    (QStringList{Tr::tr("The project file is damaged.")} + problems.mid(0, 5)).join(u'\n'),
                    {{Tr::tr("Restore a backup…"), [&session] { session.actions().trigger("file.restore"); }}});
        });
}

} // namespace rubricator
