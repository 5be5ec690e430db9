#pragma once

#include "core/model/job.h"
#include "core/project/use_case.h"

#include <span>

namespace rubricator {

/// A completion that an RL trainer wants a reward for. It is judged and never stored.
struct Rollout {
    QString promptId;
    QString completion;
    std::optional<double> reward; ///< Never a guess: missing unless every call was answered.
    QString error;

    static void fields(auto &self, auto &&visit)
    {
        visit("prompt_id", self.promptId);
        visit("reward", self.reward);
        if (!self.reward)
            visit("error", self.error);
    }
};

/// Reads {prompt_id, completion}. What is wrong with the line becomes the rollout's error.
Rollout readRollout(const QByteArray &line);
/// Judges a stream of rollouts. It keeps a connection of its own for the answer cache, and the cost so far.
class Rewarder
{
public:
    Rewarder(const QString &projectPath, Job job, QString key);
    ~Rewarder();
    Q_DISABLE_COPY_MOVE(Rewarder)

    /// Fills in the rewards, under the first rubric of each task that the job's author wrote.
    void reward(std::span<Rollout> rollouts);
    /// Why no more can be judged; empty until then.
    const QString &stopReason() const { return m_job.message; }

private:
    std::unique_ptr<Store> m_store;
    Job m_job;
    QString m_key;
};

} // namespace rubricator
