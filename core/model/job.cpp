#include "core/model/job.h"

#include "core/model/tr.h"

namespace rubricator {

QString progressText(const Job &job)
{
    QStringList parts{Tr::tr("%L1 of %L2 done").arg(job.done + job.cached).arg(job.total)};
    if (job.failed > 0)
        parts.append(Tr::tr("%L1 failed").arg(job.failed));
    if (job.dropped > 0)
        parts.append(Tr::tr("%L1 did not apply").arg(job.dropped));
    if (job.tokensIn + job.tokensOut > 0) {
        parts.append(Tr::tr("%L1 tokens").arg(job.tokensIn + job.tokensOut));
        parts.append(job.cost ? Tr::tr("%L1 USD").arg(*job.cost, 0, 'f', *job.cost < 1 ? 4 : 2)
                              : Tr::tr("cost unknown"));
    }
    return parts.join(" · ");
}

} // namespace rubricator
