#pragma once

#include "core/model/job.h"
#include "core/store/store.h"

namespace rubricator {

/// The newest first.
std::vector<Job> listJobs(Store &store);
/// The failed ones, and then the dropped.
std::vector<JobItem> failedItems(Store &store, Id<Job> job, int limit);
/// Works inside a write.
void forgetFailedItems(Store &store, Id<Job> job);

std::vector<Profile> listProfiles(Store &store);

} // namespace rubricator
