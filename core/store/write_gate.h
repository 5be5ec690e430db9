#pragma once

#include "core/model/progress.h"
#include "core/store/database.h"
#include "core/store/open_file_lock.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace rubricator {

/// How long a writer waits for its turn before it fails as Busy.
struct Patience {
    std::chrono::milliseconds withThisProcess = std::chrono::minutes(10);
    std::chrono::milliseconds withOthers = std::chrono::minutes(10);
    const Progress *progress = nullptr; ///< Cancelling it ends the wait.
};

/// Queues this process's writers to one file, edits first. SQLite's own lock would make them poll for it.
class WriteGate
{
public:
    using Turn = std::unique_lock<std::timed_mutex>;

    /// Make it once the file's write-ahead log is open.
    static std::shared_ptr<WriteGate> forFile(const QString &path);
    static bool existsFor(const QString &path);
    explicit WriteGate(const QString &path) : m_lock(path) {}

    /// Starts a write transaction, which has to end before the turn does. While another process writes, the gate stays
    /// open, so that each writer here waits only as long as its own patience.
    Turn beginWrite(Database &database, bool forEdit, const Patience &patience);
    bool editWaiting() const { return m_editsWaiting > 0; }

private:
    OpenFileLock m_lock;
    std::timed_mutex m_mutex;
    std::atomic<int> m_editsWaiting = 0;
};

} // namespace rubricator
