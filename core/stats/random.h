#pragma once

#include <QtGlobal>

#include <utility>

namespace rubricator {

/// SplitMix64. The standard library's distributions differ between platforms, and a seed must repeat on all of them.
class Random
{
public:
    explicit Random(quint64 seed) : m_state(seed) {}

    quint64 next()
    {
        quint64 z = (m_state += 0x9e3779b97f4a7c15ULL);
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
        return z ^ (z >> 31);
    }
    /// From 0 to count - 1; count is below 2^32.
    size_t below(size_t count) { return size_t(((next() >> 32) * count) >> 32); }
    double between(double low, double high) { return low + (high - low) * double(next() >> 11) * 0x1p-53; }
    template <class List> void shuffle(List &list)
    {
        for (auto i = size_t(list.size()); i > 1; --i)
            std::swap(list[i - 1], list[below(i)]);
    }

private:
    quint64 m_state;
};

} // namespace rubricator
