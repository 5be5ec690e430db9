#include "app/cli/command.h"
#include "core/project/analysis/flaw_results.h"
#include "core/scoring/score.h"

namespace rubricator {

namespace {

Report runFlaws(const Arguments &arguments)
{
    const FlawSummary summary = orThrow(arguments.openProject()->read(SummariseFlaws{}));
    const FlawReport &report = summary.report;
    const auto share = [](const Estimate &estimate) {
        return estimate.value ? percent(*estimate.value) : QString("-");
    };

    std::vector<QStringList> operatorRows{
        {Tr::tr("Operator"), Tr::tr("Severity"), Tr::tr("Made"), Tr::tr("Decided"), Tr::tr("Confirmed")}};
    for (const auto &[operation, severity, made, confirmed] : report.operators) {

        operatorRows.push_back(
            {operation, keyOf(severity), QString::number(made), QString::number(confirmed.count), share(confirmed)});
    }

    std::vector<QStringList> raterRows{
        {Tr::tr("Rater"), Tr::tr("Answers"), Tr::tr("Controls"), Tr::tr("False alarms")}};
    for (const auto &[rater, falseAlarms, answered, changed] : report.raters) {

        raterRows.push_back(
            {displayName(rater), QString::number(answered), QString::number(falseAlarms.count), share(falseAlarms)});
    }
    return {toJson(summary).toObject(),
            QStringList{tableText(operatorRows), tableText(raterRows),
                        Tr::tr("Ties: %L1. Broken: %L2.").arg(report.ties.size()).arg(report.broken)}
                .join("\n\n")};
}

} // namespace

Command flawsCommand()
{
    return {"flaws",
            Tr::tr("Show how often each perturbation was confirmed, and each rater's false alarms."),
            "flaws study.rubricator --json",
            {},
            {},
            runFlaws};
}

} // namespace rubricator
