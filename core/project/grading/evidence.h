#pragma once

#include "core/project/grading/grade_sheet.h"

namespace rubricator {

struct EvidenceRow {
    QString title;
    QString figure;
};

struct CaptionEvidence {
    Id<Rater> viewer;
    Id<Task> task;
    Id<Response> response;
    QString figure; ///< The response's score. It sums up others' verdicts, so a blind viewer does not get it back.

    EvidenceRow operator()(Store &store) const;
};

/// One rater's work on a response under one rubric.
struct GraderChoice {
    Id<Rubric> rubric;
    Id<Rater> grader;
    QString title;
};

struct ListGradings {
    Id<Response> response;
    std::vector<Id<Rubric>> rubrics;

    std::vector<GraderChoice> operator()(Store &store) const;
};

struct EvidenceSheet {
    std::shared_ptr<const GradeSheet> sheet;
    QString criterionTag; ///< Narrows the sheet to the criteria that carry it.
    std::optional<Score> score;
    QString basis; ///< Who graded it, with which revision.
};

/// A sheet behind a figure of the results.
struct LoadEvidence {
    Id<Rater> viewer;
    SheetKey key;
    Id<Rater> grader;
    QString tag;              ///< Of the figure. One on the task or the response keeps the sheet whole.
    std::optional<Rule> rule; ///< Instead of the rubric's own.

    EvidenceSheet operator()(Store &store) const;
};

} // namespace rubricator
