#include "core/store/write_gate.h"

#include <QFileInfo>
#include <QHash>
#include <QScopeGuard>

#include <thread>

namespace rubricator {

using namespace std::chrono_literals;

namespace {

struct OpenGates {
    std::mutex mutex;
    QHash<QString, std::weak_ptr<WriteGate>> byPath;
};

OpenGates &openGates()
{
    static OpenGates gates;
    return gates;
}

} // namespace

std::shared_ptr<WriteGate> WriteGate::forFile(const QString &path)
{
    const std::scoped_lock lock(openGates().mutex);
    std::shared_ptr<WriteGate> gate = openGates().byPath.value(path).lock();
    if (!gate)
        openGates().byPath[path] = gate = std::make_shared<WriteGate>(path);
    return gate;
}

bool WriteGate::existsFor(const QString &path)
{
    const std::scoped_lock lock(openGates().mutex);
    return !openGates().byPath.value(path).expired();
}

WriteGate::Turn WriteGate::beginWrite(Database &database, bool forEdit, const Patience &patience)
{
    m_editsWaiting += int(forEdit);
    const auto stopWaiting = qScopeGuard([&] { m_editsWaiting -= int(forEdit); });
    const auto start = std::chrono::steady_clock::now();
    for (;;) {
        std::chrono::milliseconds limit = patience.withThisProcess;
        if (Turn turn(m_mutex, std::defer_lock); (forEdit || !editWaiting()) && turn.try_lock_for(20ms)) {
            if (database.tryBeginWrite())
                return turn;
            limit = patience.withOthers;
        }
        if (std::chrono::steady_clock::now() - start >= limit)
            throw Error(Tr::tr("Other work is still writing to “%1”. Try again when it has finished.")
                            .arg(QFileInfo(database.path()).fileName()),
                        Error::Busy);
        if (patience.progress)
            patience.progress->throwIfCancelled();
        std::this_thread::sleep_for(1ms); // short enough to fit between the transactions of another process's import
    }
}

} // namespace rubricator
