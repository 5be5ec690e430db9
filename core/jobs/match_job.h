#pragma once

#include "core/jobs/job_kind.h"
#include "core/model/rubric.h"

namespace rubricator {

/// One pair of rubrics, or else every pair by two authors.
struct MatchOptions {
    Id<Rubric> one;
    Id<Rubric> other;
    Id<Rater> left;
    Id<Rater> right;
    QString tag;

    static void fields(auto &self, auto &&visit)
    {
        visit("one", self.one);
        visit("other", self.other);
        visit("left", self.left);
        visit("right", self.right);
        visit("tag", self.tag);
    }
};

/// Asks a model which criteria of each pair correspond.
std::unique_ptr<JobKind> makeMatchKind(const Job &job);
/// Fetches an embedding for each wording that has none.
std::unique_ptr<JobKind> makeEmbedKind(const Job &job);

} // namespace rubricator
