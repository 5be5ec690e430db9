#pragma once

#include "core/project/designs/leaderboard.h"
#include "ui/session/session.h"

namespace rubricator {

/// A model's wrong answers to one task, the worst first, each drawn over the truth.
void showMisses(QWidget *parent, Session &session, const std::shared_ptr<const Leaderboard> &board,
                const BenchmarkRow &model, FlawTask task);

} // namespace rubricator
