#include "app/cli/command.h"
#include "app/cli/job_support.h"
#include "core/project/designs/training.h"

#include <set>

namespace rubricator {

namespace {

Report runLabel(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const LabelOptions usual;
    const JobDraft draft = draftLabelJob(endpointFrom(arguments, *project),
                                         {arguments.count("examples", 1, 8).value_or(usual.examples),
                                          arguments.count("checks", 0, INT_MAX).value_or(usual.checks)});
    Report report = runJobToEnd(arguments, *project, draft);
    const TrainingSummary summary = orThrow(project->read(SummariseTraining{}));
    report.json = merged(report.json, toJson(LabellerAgreement::of(summary, draft.job.rater)).toObject());
    report.text += u'\n' + summary.labelsInWords();
    return report;
}

Report runReason(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    return runJobToEnd(arguments, *project, draftReasonJob(endpointFrom(arguments, *project)));
}

std::vector<Id<Design>> designsToReserve(const Arguments &arguments, Project &project)
{
    if (arguments.has("design"))
        return orThrow(project.read(ResolveSourceDesigns{arguments.all("design")}));
    ProposeTestSplit request;
    request.share = arguments.number("share", 0, 1).value_or(request.share);
    return orThrow(project.read(request)).suggested;
}

Report runReserve(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    if (arguments.has("release")) {
        orThrow(project->apply(ReleaseTestSplit{}));
    } else if (arguments.has("name") || arguments.has("design") || arguments.has("share")) {
        const TestSplit testSplit{arguments.required("name"), designsToReserve(arguments, *project)};
        if (const QString warning = orThrow(project->apply(ReserveDesigns{testSplit})); !warning.isEmpty())
            printWarnings({warning});
    }
    const TrainingSummary summary{.testSplit = orThrow(project->read(LoadTestSplit{}))};
    return {toJson(summary.testSplit).toObject(), summary.testSplitInWords()};
}

} // namespace

Command labelCommand()
{
    return {"label",
            Tr::tr("Have a vision model label unverified perturbations, from people's examples."),
            "label study.rubricator --model my-model",
            {},
            modelOptions() +
                QList<QCommandLineOption>{
                    {"examples", Tr::tr("Labelled examples in each call; 4 by default."), "N"},
                    {"checks", Tr::tr("Verified items to label too, to measure agreement; 100 by default."), "N"}},
            runLabel};
}

Command reasonCommand()
{
    return {"reason",
            Tr::tr("Have a vision model write the reasoning for each training example."),
            "reason study.rubricator --model my-model",
            {},
            modelOptions(),
            runReason};
}

Command reserveCommand()
{
    return {"reserve",
            Tr::tr("Keep source designs for the benchmark and out of training, or show which are kept."),
            "reserve study.rubricator --name test-set --share 0.2",
            {},
            {{"name", Tr::tr("The name of the set."), "NAME"},
             {"design", Tr::tr("A design to reserve. May be repeated."), "NAME"},
             {"share", Tr::tr("Or a share of all designs; 0.2 by default."), "SHARE"},
             {"release", Tr::tr("Give the reserved designs back to training.")}},
            runReserve};
}

} // namespace rubricator
