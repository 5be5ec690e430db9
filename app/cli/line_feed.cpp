#include "app/cli/line_feed.h"

#include <chrono>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

namespace rubricator {

struct LineFeed::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    QByteArrayList lines;
    bool ended = false;
};

LineFeed::LineFeed() : m_shared(std::make_shared<Shared>())
{
    // Detached, since nothing can interrupt a read when the program has to end first.
    std::thread([shared = m_shared] {
        constexpr qsizetype mostAhead = 4096;
        for (bool more = true; more; shared->changed.notify_all()) {
            std::string line;
            more = bool(std::getline(std::cin, line));
            std::unique_lock lock(shared->mutex);
            shared->changed.wait(lock, [&] { return shared->lines.size() < mostAhead; });
            if (const QByteArray trimmed = QByteArray::fromStdString(line).trimmed(); !trimmed.isEmpty())
                shared->lines.append(trimmed);
            shared->ended = !more;
        }
    }).detach();
}

QByteArrayList LineFeed::take(qsizetype most)
{
    std::unique_lock lock(m_shared->mutex);
    m_shared->changed.wait(lock, [&] { return m_shared->ended || !m_shared->lines.isEmpty(); });
    m_shared->changed.wait_for(lock, std::chrono::milliseconds(20),
                               [&] { return m_shared->ended || m_shared->lines.size() >= most; });
    const QByteArrayList taken = m_shared->lines.mid(0, most);
    m_shared->lines.remove(0, taken.size());
    m_shared->changed.notify_all();
    return taken;
}

} // namespace rubricator
