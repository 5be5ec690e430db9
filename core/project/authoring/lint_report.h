#pragma once

#include "core/project/authoring/checks.h"

namespace rubricator {

/// A problem as a report lists it.
struct LintFinding {
    Problem problem;
    QString subject;             ///< What its rubric is for, and who wrote it.
    std::optional<QString> task; ///< The outside id; none for a shared rubric.
    std::optional<Id<Criterion>> criterion;
    std::optional<std::vector<Rewrite>> fix;

    static void fields(auto &self, auto &&visit)
    {
        visit("check", self.problem.check);
        visit("task", self.task);
        visit("rubric", self.problem.rubric);
        visit("criterion", self.criterion);
        visit("text", self.problem.wording);
        visit("message", self.problem.message);
        visit("advice", self.problem.advice);
        visit("fix", self.fix);
        visit("reviewer", self.problem.reviewer);
        visit("dismissed", self.problem.dismissed);
    }
};

struct LintReport {
    std::vector<LintFinding> findings; ///< By rubric.

    static void fields(auto &self, auto &&visit) { visit("findings", self.findings); }
};

/// The result of a check, with the names that a reader outside the window needs.
struct ReportProblems {
    CheckRubrics check;
    std::optional<Check> only;
    bool withDismissed = false;

    LintReport operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
