#pragma once

#include <QLockFile>

#include <memory>

namespace rubricator {

/// Claims a piece of work on a project for this process, through a file beside the project.
/// The claim of a process that has died is taken over at once.
class WorkLock
{
public:
    WorkLock(const QString &projectPath, const QString &work) : m_file(projectPath + u'-' + work + ".lock")
    {
        m_file.setStaleLockTime(0); // work may take days, so age alone never frees it
        // A process that died before it wrote its name leaves a file that Qt cannot judge. The system refuses the
        // removal while the owner lives.
        if (!m_file.tryLock() && m_file.removeStaleLockFile())
            m_file.tryLock();
    }
    bool held() const { return m_file.isLocked(); }

private:
    QLockFile m_file;
};

} // namespace rubricator
