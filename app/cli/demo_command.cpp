#include "app/cli/command.h"
#include "core/project/analysis/project_info.h"
#include "core/project/demo/demo.h"

namespace rubricator {

namespace {

Report runDemo(const Arguments &arguments)
{
    const RowCounts rowCounts =
        orThrow(orThrow(createDemo(arguments.projectPath()))->read(DescribeProject{})).rowCounts;
    return {toJson(rowCounts).toObject(), Tr::tr("Created %1 with %2. All of it is invented and model-labelled.")
                                              .arg(arguments.projectPath(), describe(rowCounts))};
}

} // namespace

Command demoCommand()
{
    return {"demo", Tr::tr("Create a small project of invented examples."), "demo demo.rubricator", {}, {}, runDemo};
}

} // namespace rubricator
