#include "core/store/work_lock.h"

#include <QDateTime>
#include <QFileInfo>
#include <QThread>

namespace rubricator {

WorkLock::WorkLock(const QString &projectPath, const QString &work)
    : m_path(projectPath + u'-' + work + ".lock"), m_file(m_path)
{
    m_file.setStaleLockTime(0); // work may take days, so age alone never frees it
    tryToTake();
}

void WorkLock::tryToTake()
{
    if (m_file.tryLock() || m_file.error() != QLockFile::LockFailedError)
        return;
    // Qt cannot judge a file whose owner died before writing its name, or under another host name. The system refuses
    // the removal while the owner lives, except just after it has made the file: so that moment is waited out.
    const auto isSettled = [this] {
        const QFileInfo file(m_path);
        return file.exists() && std::abs(file.lastModified().msecsTo(QDateTime::currentDateTimeUtc())) > 250;
    };
    for (int i = 0; i < 30 && QFileInfo::exists(m_path) && QFileInfo(m_path).size() == 0 && !isSettled(); ++i)
        QThread::msleep(10);
    if (isSettled() && m_file.removeStaleLockFile())
        m_file.tryLock();
}

void WorkLock::wait(const Progress &progress)
{
    while (!held() && m_file.error() == QLockFile::LockFailedError) {
        progress.throwIfCancelled();
        QThread::msleep(20);
        tryToTake();
    }
}

} // namespace rubricator
