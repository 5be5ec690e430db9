#pragma once

#include "core/model/progress.h"
#include "core/stats/bootstrap.h"
#include "core/store/store.h"

namespace rubricator {

struct MemberReport {
    Rater rater;
    int assigned = 0;
    int started = 0; ///< And not finished.
    int finished = 0;
    std::optional<double> secondsAnItem;
    Estimate gold;      ///< The share of their answers on gold items that are right.
    Estimate agreement; ///< The share of the times that another person answered the same question alike.
};

/// For a background thread. Everyone who is not a model; those with assignments first.
std::vector<MemberReport> reportOnTeam(Store &store, const Progress &progress);
/// Below a header.
std::vector<QStringList> teamTable(const std::vector<MemberReport> &members);

} // namespace rubricator
