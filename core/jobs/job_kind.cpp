#include "core/jobs/job_kind.h"

#include "core/jobs/judge_job.h"
#include "core/jobs/perturb_job.h"

namespace rubricator {

std::unique_ptr<JobKind> makeJobKind(const Job &job)
{
    if (job.kind == u"judge")
        return makeJudgeKind(job);
    if (job.kind == u"perturb")
        return makePerturbKind(job);
    throw Error(Tr::tr("This version of Rubricator does not know jobs of the kind “%1”.").arg(job.kind));
}

} // namespace rubricator
