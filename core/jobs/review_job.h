#pragma once

#include "core/jobs/job_kind.h"
#include "core/model/gradebook.h"

namespace rubricator {

struct ReviewOptions {
    Filter filter;
    Id<Rubric> only;

    static void fields(auto &self, auto &&visit)
    {
        visit("filter", self.filter);
        visit("only", self.only);
    }
};

/// Has a model propose rewrites and splits for each rubric that it has not read as it now stands.
std::unique_ptr<JobKind> makeReviewKind(const Job &job);

} // namespace rubricator
