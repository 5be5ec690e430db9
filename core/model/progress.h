#pragma once

#include "core/model/error.h"

#include <atomic>

namespace rubricator {

/// Shared between long work and whoever watches it from another thread.
class Progress
{
public:
    /// Doubles as the cancellation check.
    void report(double fraction)
    {
        m_fraction = fraction;
        throwIfCancelled();
    }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw Error(Tr::tr("Cancelled. Nothing was changed."), Error::Cancelled);
    }
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled; }
    double fraction() const { return m_fraction; }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace rubricator
