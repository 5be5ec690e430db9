#include "core/model/id.h"

#include "core/model/text.h"

#include <QRandomGenerator>
#include <xxhash.h>

#include <atomic>
#include <bit>
#include <chrono>

namespace rubricator {

static_assert(std::endian::native == std::endian::little, "Stored digests hash little-endian bytes");

qint64 reserveIds(qint64 count)
{
    constexpr qint64 margin = qint64(1) << 48;
    static std::atomic<qint64> next =
        QRandomGenerator::system()->bounded(margin, std::numeric_limits<qint64>::max() - margin);
    return next.fetch_add(count);
}

qint64 timestamp()
{
    using namespace std::chrono;
    static std::atomic<qint64> last = 0;
    const qint64 now = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
    qint64 previous = last;
    while (!last.compare_exchange_weak(previous, std::max(now, previous + 1))) {
    }
    return std::max(now, previous + 1);
}

Hasher &Hasher::add(QStringView text)
{
    const QString stored = wellFormed(QString::fromRawData(text.data(), text.size()));
    m_state = XXH3_64bits_withSeed(stored.constData(), size_t(stored.size()) * sizeof(QChar), m_state);
    return *this;
}

Hasher &Hasher::add(const QStringList &texts)
{
    add(texts.size());
    for (const QString &text : texts)
        add(text);
    return *this;
}

Hasher &Hasher::add(qint64 number)
{
    m_state = XXH3_64bits_withSeed(&number, sizeof number, m_state);
    return *this;
}

Hasher &Hasher::addReal(double number)
{
    return add(std::bit_cast<qint64>(number + 0.0)); // adding zero turns -0 into 0
}

Hasher &Hasher::addBytes(QByteArrayView bytes)
{
    m_state = XXH3_64bits_withSeed(bytes.data(), size_t(bytes.size()), m_state);
    return *this;
}

Digest Hasher::digest() const
{
    return std::max<qint64>(1, qint64(m_state >> 1));
}

} // namespace rubricator
