#include "ui/safety/backup_dialogs.h"

#include "core/project/backups.h"
#include "ui/session/long_work.h"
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

void restoreAndOpen(QWidget *parent, MessageBar &messages, const RestoreBackup &request,
                    const std::function<void(const QString &)> &open)
{
    runWithoutProject(
        parent, Tr::tr("Restoring…"), {}, [request](Progress &) { request(); },
        [=, &messages](const Result<> &restored) {
            if (restored)
                open(request.to);
            else
                messages.post(MessageBar::Failure, restored.error().message);
        });
}

} // namespace

void showRestoreDialog(QWidget *parent, MessageBar &messages, const std::function<void(const QString &)> &open)
{
    const std::vector<Backup> backups = ListBackups{}().backups;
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
                          restoreAndOpen(parent, messages, {backup, paths.front()}, open);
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
    const auto announce = [&session](const SavedCopy &copy) {
        session.messages().post(MessageBar::Success,
                                Tr::tr("Saved a complete copy as %1.").arg(QDir::toNativeSeparators(copy.path)));
    };
    const auto save = [&session, announce](const QStringList &paths) {
        const SaveCopy request{session.project().path(), paths.front()};
        // Only the connection that is open can still read a file that has been deleted.
        if (QFileInfo::exists(request.project))
            session.runLong(Tr::tr("Writing the file…"), request, announce);
        else if (const Result<SavedCopy> saved = session.project().read(request); session.check(saved))
            announce(*saved);
    };
    pickPaths(session.view(), Tr::tr("Save a backup"), Pick::NewFile, Tr::tr("Rubricator projects (*.rubricator)"),
              datedName(session.project().path(), QDateTime::currentDateTime()), save);
}

void offerToReplaceBackups(Session &session, const QString &text, const std::vector<Backup> &backups)
{
    const auto replace = [&session, backups] {
        session.runLong(Tr::tr("Deleting backups…"), ReplaceBackups{backups}, [&session] {
            session.messages().post(MessageBar::Success,
                                    Tr::tr("The backups are deleted, and a clean one has been made."));
        });
    };
    session.messages().post(MessageBar::Warning,
                            text + u' ' +
                                Tr::tr("The text may still be in %Ln backup(s).", nullptr, int(backups.size())),
                            {{Tr::tr("Delete those backups"), replace}});
}

void checkProjectInWindow(Session &session)
{
    session.runLong(
        Tr::tr("Checking the file…"), CheckFile{session.project().path()}, [&session](const FileCheck &check) {
            if (check.problems.isEmpty())
                session.messages().post(MessageBar::Success, Tr::tr("The project file is sound."));
            else
                session.messages().post(
                    MessageBar::Failure,
                    (QStringList{Tr::tr("The project file is damaged.")} + check.problems.mid(0, 5)).join(u'\n'),
                    {{Tr::tr("Restore a backup…"), [&session] { session.actions().trigger("file.restore"); }}});
        });
}

} // namespace rubricator
