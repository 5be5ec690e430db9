#pragma once

#include "core/model/job.h"
#include "core/store/store.h"

#include <span>

namespace rubricator {

/// A completion that an RL trainer wants a reward for. It is judged and never stored.
struct Rollout {
    QString promptId;
    QString completion;
    std::optional<double> reward; ///< Never a guess: missing unless every call was answered.
    QString error;
};

/// Reads {prompt_id, completion}. What is wrong with the line becomes the rollout's error.
Rollout readRollout(const QByteArray &line);
/// Fills in the rewards, under the first rubric of each task that the options' author wrote. `job` carries the cost
/// from one call to the next.
void rewardRollouts(Store &store, Job &job, const QString &key, std::span<Rollout> rollouts);

} // namespace rubricator
