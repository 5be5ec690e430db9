#include "core/project/backups.h"

#include "core/store/project_file.h"
#include "core/store/safety/backups.h"
#include "core/store/safety/soundness.h"
#include "core/store/store.h"

#include <QFileInfo>

namespace rubricator {

FileCheck CheckFile::operator()() const
{
    return {checkProjectFile(path)};
}

SavedCopy SaveCopy::operator()() const
{
    refuseUnlessProject(project);
    Database database(project);
    saveCopy(database, to);
    return {to, QFileInfo(to).size()};
}

SavedCopy SaveCopy::operator()(Store &store) const
{
    saveCopy(store.database(), to);
    return {to, QFileInfo(to).size()};
}

BackupList ListBackups::operator()() const
{
    return {findBackups(project)};
}

SavedCopy RestoreBackup::operator()() const
{
    restoreBackup(backup, to);
    return {to, QFileInfo(to).size()};
}

void ReplaceBackups::operator()(Store &store) const
{
    deleteBackups(backups);
    makeBackup(store.path(), Backup::Routine);
}

} // namespace rubricator
