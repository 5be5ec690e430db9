#pragma once

#include "core/model/progress.h"

#include <QLockFile>

namespace rubricator {

/// Claims a piece of work on a project for this process, through a file beside the project.
/// The claim of a process that has died is taken over.
class WorkLock
{
public:
    WorkLock(const QString &projectPath, const QString &work);

    bool held() const { return m_file.isLocked(); }
    /// Until it is held. It returns at once where the folder takes no lock, and so no other file either.
    void wait(const Progress &progress = {});

private:
    void tryToTake();

    QString m_path;
    QLockFile m_file;
};

} // namespace rubricator
