#include "core/store/jobs.h"

#include "core/store/database.h"

namespace rubricator {

std::vector<Job> listJobs(Store &store)
{
    return store.select<Job>("ORDER BY created DESC");
}

std::vector<JobItem> failedItems(Store &store, Id<Job> job, int limit)
{
    return store.select<JobItem>("WHERE job = ? AND state <> 'done' ORDER BY state DESC LIMIT ?", {job.value, limit});
}

void forgetFailedItems(Store &store, Id<Job> job)
{
    store.database().run("DELETE FROM job_item WHERE job = ? AND state <> 'done'", {job.value});
}

std::vector<Profile> listProfiles(Store &store)
{
    return store.select<Profile>("ORDER BY name");
}

} // namespace rubricator
