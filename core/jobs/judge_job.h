#pragma once

#include "core/jobs/job_kind.h"
#include "core/model/gradebook.h"

namespace rubricator {

struct JudgeOptions {
    Filter filter;
    int repeats = 1;

    static void fields(auto &self, auto &&visit)
    {
        visit("filter", self.filter);
        visit("repeats", self.repeats);
    }
};

/// The rater that this model is. Its id derives from all that shapes its answers, so it is the same in every copy.
Rater judgeRater(const Endpoint &endpoint);

/// Asks about one criterion of one response a call.
std::unique_ptr<JobKind> makeJudgeKind(const Job &job);

} // namespace rubricator
