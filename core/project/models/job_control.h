#pragma once

#include "core/jobs/draft_job.h"
#include "core/jobs/flaws/flaw_jobs.h"
#include "core/jobs/judge.h"
#include "core/jobs/judge_job.h"
#include "core/jobs/match_job.h"
#include "core/jobs/respond_job.h"
#include "core/jobs/review_job.h"
#include "core/project/project.h"

namespace rubricator {

/// A job that is not stored yet, with the rater that it works as.
struct JobDraft {
    Job job;
    std::optional<Rater> rater;
};

JobDraft draftJudgeJob(const std::optional<Endpoint> &endpoint, const JudgeOptions &options);
JobDraft draftRespondJob(const Endpoint &endpoint, RespondOptions options);
JobDraft draftWritingJob(const Endpoint &endpoint, const DraftOptions &options);
JobDraft draftReviewJob(const Endpoint &endpoint, const ReviewOptions &options);
JobDraft draftMatchJob(const Endpoint &endpoint, const MatchOptions &options, bool byEmbeddings);

JobDraft draftBenchmarkJob(const Endpoint &endpoint, const BenchmarkOptions &options);
JobDraft draftLabelJob(const Endpoint &endpoint, const LabelOptions &options);
JobDraft draftReasonJob(const Endpoint &endpoint);

struct JobEstimate {
    qint64 toDo = 0;
    qint64 stored = 0;
    Usage usage; ///< From a sample of the prompts, and a guess at the answers. It counts no reasoning and no cache.
    std::optional<double> cost;

    /// "About 1.2 million tokens, for about 3.10 USD."
    QString text() const;
};

/// For a background thread.
JobEstimate estimateJob(Store &store, const Job &job, const Progress &progress);

/// Throws unless its model, budget and batching go together. A budget also puts a limit on each answer.
void readyToRun(Job &job);
/// Starts the job, or continues an unfinished one that does the same. Returns it as it stood before this start.
Result<Job> startJob(Project &project, const JobDraft &draft, const QString &key);

/// For a job that is not running here: it is marked cancelled, or taken off the list. Its results stay.
Result<> cancelJob(Project &project, Id<Job> job);
Result<> dismissJob(Project &project, Id<Job> job);

struct Failure {
    QString subject;
    JobItem item;
};
std::vector<Failure> failuresOf(Store &store, Id<Job> job, int limit);

} // namespace rubricator
