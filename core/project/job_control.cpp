#include "core/project/job_control.h"

#include "core/jobs/judge_prompt.h"
#include "core/project/revisions.h"
#include "core/store/jobs.h"
#include "core/store/rubrics.h"

namespace rubricator {

namespace {

/// `title` has a place for the rater's name.
JobDraft modelJob(const QString &kind, const QString &title, const Rater &rater, const Endpoint &endpoint,
                  const QJsonValue &options)
{
    return {{.kind = kind,
             .title = title.arg(rater.name),
             .rater = rater.id,
             .endpoint = endpoint,
             .options = options.toObject()},
            rater};
}

} // namespace

JobDraft draftJudgeJob(const Endpoint &endpoint, const JudgeOptions &options)
{
    return modelJob("judge", Tr::tr("Judging with %1"), judgeRater(endpoint), endpoint, toJson(options));
}

JobDraft draftWritingJob(const Endpoint &endpoint, const DraftOptions &options)
{
    return modelJob("draft", Tr::tr("Drafting rubrics with %1"), modelRater(endpoint, {{"work", "draft"}}), endpoint,
                    toJson(options));
}

JobDraft draftReviewJob(const Endpoint &endpoint, const ReviewOptions &options)
{
    return modelJob("review", Tr::tr("Reviewing with %1"), modelRater(endpoint, {{"work", "review"}}), endpoint,
                    toJson(options));
}

JobDraft draftMatchJob(const Endpoint &endpoint, const MatchOptions &options, bool byEmbeddings)
{
    const QString kind = byEmbeddings ? QString("embed") : QString("match");
    return modelJob(kind, Tr::tr("Matching criteria with %1"), modelRater(endpoint, {{"work", kind}}), endpoint,
                    toJson(options));
}

JobEstimate estimateJob(Store &store, const Job &job, const Progress &progress)
{
    const Plan plan = makeJobKind(job)->plan(store, progress);
    return {qint64(plan.units.size()), plan.stored};
}

Result<Job> startJob(Project &project, const JobDraft &draft, const QString &key)
{
    return attempt([&] {
        Job job = draft.job;
        if (job.endpoint)
            validate(*job.endpoint);
        job.id = newId<Job>();
        job.created = timestamp();
        for (const Job &earlier : orThrow(project.read(listJobs))) {
            const bool unfinished =
                earlier.state != JobState::Cancelled && (earlier.state != JobState::Finished || earlier.failed > 0);
            if (unfinished &&
                std::tie(earlier.kind, earlier.rater, earlier.options) == std::tie(job.kind, job.rater, job.options)) {
                job = earlier;
                job.endpoint = draft.job.endpoint;
                break;
            }
        }
        if (job.kind == u"judge")
            orThrow(freezeChangedRubrics(project, orThrow(project.read(editedRubrics)), job.title));
        if (draft.rater)
            orThrow(
                project.apply({.label = job.title, .undoable = false}, [&](Store &store) { store.put(*draft.rater); }));
        orThrow(project.jobs().start(job, key));
        return job;
    });
}

Result<> cancelJob(Project &project, Id<Job> job)
{
    if (project.jobs().isRunningHere(job)) {
        project.jobs().ask(job, RunControl::Cancel);
        return {};
    }
    return project.apply({.label = Tr::tr("Cancel a job"), .undoable = false}, [&](Store &store) {
        Job cancelled = store.get(job);
        cancelled.state = JobState::Cancelled;
        cancelled.message.clear();
        store.put(cancelled);
    });
}

Result<> dismissJob(Project &project, Id<Job> job)
{
    return project.apply({.label = Tr::tr("Clear a job"), .undoable = false}, [&](Store &store) { store.remove(job); });
}

std::vector<Failure> failuresOf(Store &store, Id<Job> job, int limit)
{
    const std::unique_ptr<JobKind> kind = makeJobKind(store.get(job));
    std::vector<Failure> failures;
    for (const JobItem &item : failedItems(store, job, limit)) {
        const Result<QString> subject =
            attempt([&] { return kind->describe(store, {item.subject, item.part, item.repeat}); });
        failures.push_back({subject ? *subject : subject.error().message, item});
    }
    return failures;
}

void testConnection(const Endpoint &endpoint, const QString &key, QObject *context, std::function<void(Result<>)> done)
{
    Endpoint impatient = endpoint;
    impatient.timeoutSeconds = std::min(endpoint.timeoutSeconds, 90);
    const auto client = attempt([&] { return std::make_shared<ModelClient>(impatient, key); });
    if (!client) {
        done(tl::unexpected(client.error()));
        return;
    }
    // The client lives until the answer, or until whoever asked is gone.
    auto *holder = new QObject(context);
    QObject::connect(holder, &QObject::destroyed, [kept = *client] {});
    const Criterion criterion{.text = "The response is a greeting."};
    (*client)->ask(criterionPrompt({{{"Response: Hello."}}}, criterion, {}),
                   [holder, criterion, done = std::move(done)](const Reply &reply) {
                       holder->deleteLater();
                       done(attempt([&] {
                           if (reply.fault)
                               throw Error(reply.fault->message);
                           readCriterionAnswer(reply.text, criterion);
                       }));
                   });
}

Result<> saveProfile(Project &project, const Profile &profile)
{
    return project.apply({Tr::tr("Edit a model"), "profile" + profile.id.toString()}, [&](Store &store) {
        validate(profile.endpoint);
        for (const Profile &other : listProfiles(store)) {
            if (other.id != profile.id && other.name == profile.name)
                throw Error(Tr::tr("Another model is already called “%1”.").arg(profile.name));
        }
        store.put(profile);
    });
}

} // namespace rubricator
