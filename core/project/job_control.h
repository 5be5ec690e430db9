#pragma once

#include "core/jobs/draft_job.h"
#include "core/jobs/judge_job.h"
#include "core/jobs/match_job.h"
#include "core/jobs/review_job.h"
#include "core/project/project.h"

namespace rubricator {

/// A job that is not stored yet, with the rater that it works as.
struct JobDraft {
    Job job;
    std::optional<Rater> rater;
};

JobDraft draftJudgeJob(const Endpoint &endpoint, const JudgeOptions &options);
JobDraft draftWritingJob(const Endpoint &endpoint, const DraftOptions &options);
JobDraft draftReviewJob(const Endpoint &endpoint, const ReviewOptions &options);
JobDraft draftMatchJob(const Endpoint &endpoint, const MatchOptions &options, bool byEmbeddings);

struct JobEstimate {
    qint64 toDo = 0;
    qint64 stored = 0;
};

/// For a background thread.
JobEstimate estimateJob(Store &store, const Job &job, const Progress &progress);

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

/// Asks the endpoint one tiny question in the way that a judge run would. Nothing of the project is sent.
void testConnection(const Endpoint &endpoint, const QString &key, QObject *context, std::function<void(Result<>)> done);

Result<> saveProfile(Project &project, const Profile &profile);

} // namespace rubricator
