#pragma once

#include "core/model/row_counts.h"
#include "core/project/use_case.h"

namespace rubricator {

struct ProjectInfo {
    int formatVersion = 0;
    RowCounts rowCounts;

    static void fields(auto &self, auto &&visit)
    {
        visit("format_version", self.formatVersion);
        RowCounts::fields(self.rowCounts, visit);
    }
};

struct DescribeProject {
    ProjectInfo operator()(Store &store) const;
};

} // namespace rubricator
