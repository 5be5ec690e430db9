#include "app/cli/line_feed.h"

#include <chrono>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

#include "app/cli/standard_output.h"
#include "core/model/error.h"

namespace rubricator {

struct LineFeed::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    QByteArrayList lines;
    std::optional<Result<>> ended;

    void readLines()
    {
        constexpr qsizetype maxAhead = 4096;
        for (std::string line; std::getline(std::cin, line);) {
            const QByteArray trimmed = QByteArray::fromStdString(line).trimmed();
            if (trimmed.isEmpty())
                continue;
            std::unique_lock lock(mutex);
            changed.wait(lock, [&] { return lines.size() < maxAhead; });
            lines.append(trimmed);
            changed.notify_all();
        }
    }
};

LineFeed::LineFeed() : m_shared(std::make_shared<Shared>())
{
    // Detached, since nothing can interrupt a read when the program has to end first.
    std::thread([shared = m_shared] {
        const Result<> read = attempt([&] { shared->readLines(); });
        const std::scoped_lock lock(shared->mutex);
        shared->ended = read;
        shared->changed.notify_all();
    }).detach();
}

QByteArrayList LineFeed::take(qsizetype maximum)
{
    checkStandardOutput();
    std::unique_lock lock(m_shared->mutex);
    m_shared->changed.wait(lock, [&] { return m_shared->ended || !m_shared->lines.isEmpty(); });
    m_shared->changed.wait_for(lock, std::chrono::milliseconds(20),
                               [&] { return m_shared->ended || m_shared->lines.size() >= maximum; });
    if (m_shared->lines.isEmpty())
        orThrow(*m_shared->ended);
    const QByteArrayList taken = m_shared->lines.mid(0, maximum);
    m_shared->lines.remove(0, taken.size());
    m_shared->changed.notify_all();
    return taken;
}

} // namespace rubricator
