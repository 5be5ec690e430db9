#include "core/project/authoring/lint_report.h"

#include "core/store/rubrics.h"

namespace rubricator {

LintReport ReportProblems::operator()(Store &store, Progress &progress) const
{
    LintReport report;
    for (const Problem &problem : check(store, progress)) {
        if ((only && problem.check != only) || (problem.dismissed && !withDismissed))
            continue;
        LintFinding finding{problem};
        if (!report.findings.empty() && report.findings.back().problem.rubric == problem.rubric) {
            finding.subject = report.findings.back().subject;
            finding.task = report.findings.back().task;
        } else {
            finding.subject = rubricSubject(store, store.get(problem.rubric));
            if (problem.task)
                finding.task = outsideId(store.get(problem.task));
        }
        if (problem.criterion)
            finding.criterion = problem.criterion;
        if (problem.fix)
            finding.fix = problem.fix->rewrites;
        report.findings.push_back(std::move(finding));
    }
    return report;
}

} // namespace rubricator
