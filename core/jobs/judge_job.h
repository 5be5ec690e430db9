#pragma once

#include "core/jobs/job_kind.h"

namespace rubricator {

/// Stores a verdict for each criterion of each response, or in the other modes a rating for each response.
std::unique_ptr<JobKind> makeJudgeKind(const Job &job);

} // namespace rubricator
