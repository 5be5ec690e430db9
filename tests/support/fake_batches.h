#pragma once

#include "tests/support/fake_server.h"

namespace rubricator {

/// A FakeServer's script that plays OpenAI's and Anthropic's batch APIs. A call's statement is met unless it is B; C
/// always errs.
class FakeBatches
{
public:
    FakeServer::Answer answer(const FakeServer::Call &call);

    std::atomic<int> created = 0;
    std::atomic<int> polls = 0;
    std::atomic<int> cancelled = 0;
    std::atomic<bool> ended = true;
    std::atomic<bool> confirms = true; ///< Otherwise a batch is made, but the reply never comes.

private:
    QJsonObject statusOf(qsizetype batch) const;
    QByteArray resultsOf(qsizetype batch) const;

    QList<QJsonArray> m_files;
    QList<std::pair<qsizetype, bool>> m_batches; ///< Its file, and whether it is Anthropic's.
};

} // namespace rubricator
