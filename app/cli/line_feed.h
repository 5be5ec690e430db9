#pragma once

#include <QByteArrayList>

#include <memory>

namespace rubricator {

/// The lines of standard input, read ahead on a thread of their own.
class LineFeed
{
public:
    LineFeed();
    /// Waits for one line, and returns it with up to `most` - 1 that follow at once. Empty at the end. Blank lines are
    /// passed over. Throws once standard output has failed, since nobody would get the answers.
    QByteArrayList take(qsizetype maximum);

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace rubricator
