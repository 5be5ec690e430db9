#include "core/project/analysis/project_info.h"

#include "core/store/project_file.h"
#include "core/store/row_counts.h"

namespace rubricator {

ProjectInfo DescribeProject::operator()(Store &store) const
{
    return {formatVersion, countRows(store)};
}

} // namespace rubricator
