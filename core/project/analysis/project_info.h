#pragma once

#include "core/model/census.h"
#include "core/project/use_case.h"

namespace rubricator {

struct ProjectInfo {
    int formatVersion = 0;
    Census census;

    static void fields(auto &self, auto &&visit)
    {
        visit("format_version", self.formatVersion);
        Census::fields(self.census, visit);
    }
};

struct DescribeProject {
    ProjectInfo operator()(Store &store) const;
};

} // namespace rubricator
