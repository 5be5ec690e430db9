#include "core/model/rater.h"

#include "core/model/tr.h"

namespace rubricator {

QString displayName(const Rater &rater)
{
    return rater.kind == RaterKind::Model ? Tr::tr("%1 (model)").arg(rater.name) : rater.name;
}

} // namespace rubricator
