#include "core/project/analysis/project_info.h"

#include "core/store/census.h"
#include "core/store/project_file.h"

namespace rubricator {

ProjectInfo DescribeProject::operator()(Store &store) const
{
    return {formatVersion, takeCensus(store)};
}

} // namespace rubricator
