#include "app/cli/command.h"
#include "core/project/analysis/scores.h"

namespace rubricator {

namespace {

Report runJudges(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const JudgeComparison found =
        orThrow(project->read(CompareJudges{.filter = arguments.filter(*project), .withTexts = true}));
    return {toJson(found).toObject(), found.ways.empty() ? Tr::tr("Nothing that matches has been graded yet.")
                                                         : tableText(waysTable(found.ways))};
}

} // namespace

Command judgesCommand()
{
    return {"judges",
            Tr::tr("Set every way of judging against people's ratings, with flip rates."),
            "judges study.rubricator --json",
            {},
            filterOptions() + basisOptions(),
            runJudges};
}

} // namespace rubricator
