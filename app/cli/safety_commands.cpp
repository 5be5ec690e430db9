#include "app/cli/command.h"
#include "core/project/backups.h"
#include "core/project/erasure.h"

namespace rubricator {

namespace {

Report runCheck(const Arguments &arguments)
{
    const FileCheck check = CheckFile{arguments.projectPath()}();
    if (check.problems.isEmpty())
        return {toJson(check).toObject(), Tr::tr("The project file is sound.")};
    return {toJson(check).toObject(), check.problems.join(u'\n'), ExitFailed};
}

Report reportOnCopy(const SavedCopy &copy)
{
    return {toJson(copy).toObject(), Tr::tr("Saved a complete copy as %1.").arg(copy.path)};
}

Report runBackup(const Arguments &arguments)
{
    return reportOnCopy(SaveCopy{arguments.projectPath(), arguments.paths().front()}());
}

Report runBackups(const Arguments &arguments)
{
    const BackupList list = ListBackups{arguments.projectPath()}();
    if (arguments.has("restore")) {
        if (list.backups.empty())
            throw Error(Tr::tr("There are no backups yet."), Error::NotFound);
        const QString to = arguments.required("output");
        const int number = *arguments.count("restore", 1, int(list.backups.size()));
        return reportOnCopy(RestoreBackup{list.backups[size_t(number - 1)].path, to}());
    }
    std::vector<QStringList> rows;
    rows.reserve(list.backups.size());
    for (const Backup &each : list.backups)
        rows.push_back({QString::number(rows.size() + 1), whenText(each.made.toMSecsSinceEpoch() * 1000),
                        displayName(each.reason), each.path});
    return {toJson(list).toObject(), rows.empty() ? Tr::tr("There are no backups yet.") : tableText(rows)};
}

Report runErase(const Arguments &arguments)
{
    const QStringList phrases = arguments.all("text") + phrasesFrom(arguments.fileText("text-file"));
    if (!arguments.has("task") && !arguments.has("deleted-tasks"))
        throw Error(Tr::tr("Name the task to erase from (--task), or give --deleted-tasks."), Error::Usage);
    if (arguments.has("task") && phrases.isEmpty() != arguments.has("whole"))
        throw Error(Tr::tr("Give either the words to erase (--text) or --whole."), Error::Usage);

    const std::unique_ptr<Project> project = arguments.openProject();
    const Erased erased = orThrow(project->apply(
        Erase{arguments.tasks(*project), phrases, arguments.has("deleted-tasks"), arguments.has("delete-backups")}));
    if (!erased.backupsDeleted && !erased.backups.empty())
        printWarnings(
            {Tr::tr("The text may still be in %Ln backup(s). Run this again with --delete-backups to delete them.",
                    nullptr, int(erased.backups.size()))});
    return {toJson(erased).toObject(), describe(erased)};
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
