#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/erasing.h"
#include "core/store/safety/soundness.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rubricator {

namespace {

Report runCheck(const Arguments &arguments)
{
    const QStringList problems = checkProjectFile(arguments.projectPath());
    return {{{"ok", problems.isEmpty()}, {"problems", toJson(problems)}},
            problems.isEmpty() ? Tr::tr("The project file is sound.") : problems.join(u'\n'),
            problems.isEmpty() ? ExitDone : ExitFailed};
}

Report runBackup(const Arguments &arguments)
{
    const QString to = arguments.paths().front();
    saveCopy(arguments.projectPath(), to);
    return {{{"path", to}, {"bytes", QFileInfo(to).size()}}, Tr::tr("Saved a complete copy as %1.").arg(to)};
}

QJsonArray backupsJson(const std::vector<Backup> &backups)
{
    QJsonArray list;
    for (const Backup &each : backups)
        list.append(QJsonObject{{"path", each.path},
                                {"made", each.made.toString(Qt::ISODate)},
                                {"reason", keyOf(each.reason)},
                                {"bytes", each.bytes}});
    return list;
}

Report runBackups(const Arguments &arguments)
{
    const std::vector<Backup> backups = findBackups(arguments.projectPath());
    if (arguments.has("restore")) {
        if (backups.empty())
            throw Error(Tr::tr("There are no backups yet."), Error::NotFound);
        const QString to = arguments.required("output");
        restoreBackup(backups[size_t(*arguments.count("restore", 1, int(backups.size())) - 1)].path, to);
        return {{{"path", to}}, Tr::tr("Saved a complete copy as %1.").arg(to)};
    }
    std::vector<QStringList> rows;
    rows.reserve(backups.size());
    for (const Backup &each : backups)
        rows.push_back({QString::number(rows.size() + 1), whenText(each.made.toMSecsSinceEpoch() * 1000),
                        displayName(each.reason), each.path});
    return {{{"backups", backupsJson(backups)}}, rows.empty() ? Tr::tr("There are no backups yet.") : tableText(rows)};
}

Report runErase(const Arguments &arguments)
{
    const QStringList phrases = arguments.all("text") + phrasesFrom(arguments.fileText("text-file"));
    if (!arguments.has("task") && !arguments.has("deleted-tasks"))
        throw Error(Tr::tr("Name the task to erase from (--task), or give --deleted-tasks."), Error::Usage);
    if (arguments.has("task") && phrases.isEmpty() != arguments.has("whole"))
        throw Error(Tr::tr("Give either the words to erase (--text) or --whole."), Error::Usage);
    const std::unique_ptr<Project> project = arguments.openProject();
    const Erased erased = orThrow(project->apply(erasingStep(*project), [&](Store &store) {
        return eraseText(store, {arguments.tasks(store), phrases, arguments.has("deleted-tasks")});
    }));
    purgeFreePages(project->path());

    const std::vector<Backup> backups = backupsHolding(erased.tasks);
    const bool deleting = arguments.has("delete-backups");
    if (deleting)
        deleteBackups(backups);
    else if (!backups.empty())
        printWarnings(
            {Tr::tr("The text may still be in %Ln backup(s). Run this again with --delete-backups to delete them.",
                    nullptr, int(backups.size()))});
    return {{{"tasks", qint64(erased.tasks.size())},
             {"fields", erased.fields},
             {"still_in", toJson(erased.stillIn)},
             {"not_found", toJson(erased.notFound)},
             {"backups", backupsJson(backups)},
             {"backups_deleted", deleting}},
            describe(erased)};
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Look for damage in a project file, without changing it."),
            "check study.rubricator --json",
            {},
            {},
            runCheck};
}

Command backupCommand()
{
    return {"backup",
            Tr::tr("Write a complete copy of a project, even while it is open."),
            "backup study.rubricator monday.rubricator",
            "PATH",
            {},
            runBackup};
}

Command backupsCommand()
{
    return {"backups",
            Tr::tr("List a project's automatic backups, or restore one."),
            "backups study.rubricator --restore 1 --output restored.rubricator",
            {},
            {{"restore", Tr::tr("The backup's number in the list."), "N"},
             {"output", Tr::tr("The new project file."), "PATH"}},
            runBackups};
}

Command eraseCommand()
{
    return {"erase",
            Tr::tr("Take private details out of tasks and their history, for good."),
            "erase study.rubricator --task t17 --text 'Jane Roe' --delete-backups",
            {},
            {{"task", Tr::tr("The id of a task to erase from. May be repeated."), "ID"},
             {"text", Tr::tr("Words to erase, in any letter case. May be repeated."), "TEXT"},
             {"text-file", Tr::tr("The same from a file, one a line, which keeps them out of the shell's history."),
              "PATH"},
             {"whole", Tr::tr("Empty and delete the tasks, with their responses and rubrics.")},
             {"deleted-tasks", Tr::tr("Also empty every task that has been deleted or taken back.")},
             {"delete-backups", Tr::tr("Delete the automatic backups that hold these tasks.")},
             signInOption()},
            runErase};
}

} // namespace rubricator
