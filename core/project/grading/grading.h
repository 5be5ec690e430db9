#pragma once

#include "core/project/project.h"
#include "core/scoring/score.h"

namespace rubricator {

struct SheetKey {
    Id<Response> response;
    Id<Rubric> rubric;

    bool operator==(const SheetKey &) const = default;
};

/// One response under one rubric, with one rater's answers and nobody else's.
class GradeSheet
{
public:
    GradeSheet(Store &store, SheetKey key, Id<Rater> rater);

    /// False when more than answers changed, and the sheet has to be loaded anew.
    bool refresh(Store &store, const Changes &changes);

    SheetKey key() const { return {response.id, rubric.rubric.id}; }
    Score score() const;
    int answered() const;
    bool isFinished() const { return answered() == outline.gradedCount(); }

    Response response;
    Task task;
    FullRubric rubric;
    Outline outline;
    Marking marking;
    std::optional<double> overall;

private:
    void mark(Store &store);

    Id<Rater> m_rater;
    std::vector<Verdict> m_verdicts;
};

// These act as the project's current rater.
Result<> setVerdict(Project &project, Id<Response> response, Id<Criterion> criterion, Answer answer, double level = 0);
Result<> setVerdictNote(Project &project, Id<Response> response, Id<Criterion> criterion, const QString &note);
/// From 1 to 10; none clears it.
Result<> setOverallRating(Project &project, Id<Response> response, std::optional<double> value);

struct QueueEntry {
    SheetKey key;
    Id<Task> task;
    int number = 0; ///< Of the response within its task, in an order that says nothing of its source.
    int answered = 0;
    int total = 0;

    bool isFinished() const { return answered == total; }
};

struct GradingQueue {
    std::vector<QueueEntry> entries;
    size_t resumeAt = 0; ///< The first unfinished entry from where the rater last worked.
};

GradingQueue loadGradingQueue(Store &store, const Filter &filter, Id<Rater> rater, const Progress &progress = {});

} // namespace rubricator
