#include "app/cli/command.h"
#include "core/project/analysis/project_info.h"

namespace rubricator {

namespace {

Report runInfo(const Arguments &arguments)
{
    const ProjectInfo info = orThrow(arguments.openProject()->read(DescribeProject{}));
    std::vector<QStringList> rows;
    ProjectInfo::fields(
        info, [&](const char *name, qint64 count) { rows.push_back({QLatin1String(name), QString::number(count)}); });
    return {toJson(info).toObject(), tableText(rows)};
}

} // namespace

Command infoCommand()
{
    return {"info", Tr::tr("Count what a project holds."), "info study.rubricator --json", {}, {}, runInfo};
}

} // namespace rubricator
