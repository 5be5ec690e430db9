#include "app/cli/job_support.h"
#include "core/model/text.h"
#include "core/project/authoring/lint_report.h"

namespace rubricator {

namespace {

QString lintText(const LintReport &report)
{
    QStringList lines;
    Id<Rubric> rubric;
    for (const LintFinding &finding : report.findings) {
        const Problem &problem = finding.problem;
        if (std::exchange(rubric, problem.rubric) != problem.rubric)
            lines.append(u'\n' + finding.subject);
        const QString about = problem.criterion ? excerpt(problem.wording, 90) : Tr::tr("The whole rubric");
        lines.append(QString("  %1: %2").arg(keyOf(problem.check), about));
        lines.append("    " + (problem.message + u' ' + problem.advice).trimmed());
    }
    const QString total = Tr::tr("%Ln problem(s) found.", nullptr, int(report.findings.size()));
    return (lines.join(u'\n') + "\n\n" + total).trimmed();
}

Report runLint(const Arguments &arguments)
{
    const std::optional<Check> only = arguments.choice<Check>("check");
    const std::unique_ptr<Project> project = arguments.openProject();
    const Filter filter = arguments.filter(*project);
    Report report;
    if (arguments.has("review")) {
        report = runJobToEnd(arguments, *project, draftReviewJob(endpointFrom(arguments, *project), {filter}));
        if (arguments.has("dry-run"))
            return report;
    }

    const LintReport found = orThrow(project->read(ReportProblems{{filter}, only, arguments.has("dismissed")}));
    report.json = toJson(found).toObject();
    report.text = lintText(found);
    return report;
}

} // namespace

Command lintCommand()
{
    return {"lint",
            Tr::tr("Check rubrics for common faults."),
            "lint study.rubricator --author Ada",
            {},
            filterOptions() +
                QList<QCommandLineOption>{
                    {"check", Tr::tr("Only this check, such as atomic."), "NAME"},
                    {"dismissed", Tr::tr("List dismissed problems too.")},
                    {"review", Tr::tr("First have a model propose rewrites and splits. The flags below choose it.")}} +
                modelOptions(),
            runLint};
}

} // namespace rubricator
