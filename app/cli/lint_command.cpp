#include "app/cli/job_support.h"
#include "core/model/text.h"
#include "core/project/authoring/checking.h"
#include "core/project/transfer/exporting.h"
#include "core/store/rubrics.h"

namespace rubricator {

namespace {

QJsonObject problemJson(const Problem &problem, const QString &task)
{
    return {
        {"check", keyOf(problem.check)},    {"task", problem.task ? QJsonValue(task) : QJsonValue()},
        {"rubric", toJson(problem.rubric)}, {"criterion", problem.criterion ? toJson(problem.criterion) : QJsonValue()},
        {"text", problem.wording},          {"message", problem.message},
        {"advice", problem.advice},         {"fix", problem.fix ? toJson(problem.fix->rewrites) : QJsonValue()},
        {"reviewer", problem.reviewer},     {"dismissed", problem.dismissed}};
}

Report runLint(const Arguments &arguments)
{
    const std::optional<Check> only = arguments.choice<Check>("check");
    const std::unique_ptr<Project> project = arguments.openProject();
    orThrow(project->read([&](Store &store) { checkFilter(store, arguments.filter()); }));
    Report report;
    if (arguments.has("review")) {
        report =
            runJobToEnd(arguments, *project, draftReviewJob(endpointFrom(arguments, *project), {arguments.filter()}));
        if (arguments.has("dry-run"))
            return report;
    }

    orThrow(project->read([&](Store &store) {
        Progress progress;
        QJsonArray findings;
        QStringList lines;
        Id<Rubric> rubric;
        QString task;
        for (const Problem &problem : checkProject(store, arguments.filter(), progress)) {
            if ((only && problem.check != only) || (problem.dismissed && !arguments.has("dismissed")))
                continue;
            if (std::exchange(rubric, problem.rubric) != problem.rubric) {
                task = problem.task ? outsideId(store.get(problem.task)) : QString();
                lines.append(u'\n' + rubricSubject(store, store.get(rubric)));
            }
            findings.append(problemJson(problem, task));
            lines.append(QString("  %1: %2")
                             .arg(keyOf(problem.check),
                                  problem.criterion ? excerpt(problem.wording, 90) : Tr::tr("The whole rubric")));
            lines.append("    " + (problem.message + u' ' + problem.advice).trimmed());
        }
        report.json = {{"findings", findings}};
        report.text =
            (lines.join(u'\n') + "\n\n" + Tr::tr("%Ln problem(s) found.", nullptr, int(findings.size()))).trimmed();
    }));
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
