#pragma once

#include "core/model/gradebook.h"
#include "core/project/project.h"

namespace rubricator {

/// Call inside an edit, before changing a rubric: an imported one is first frozen as it came.
Rubric beginRubricEdit(Store &store, Id<Rubric> rubric);

/// These work inside an edit. With no author, the rubric's own is named.
void addRevision(Store &store, const FullRubric &rubric, Id<Rater> author, const QString &note);
void freezeIfChanged(Store &store, Id<Rubric> id, Id<Rater> author, const QString &note);

Result<> saveRevision(Project &project, Id<Rubric> rubric, const QString &note);

/// Brings the head back to a revision, after freezing the head if it has unsaved changes. Criteria keep their ids, so
/// verdicts on the restored wording hold again.
Result<> restoreRevision(Project &project, Id<Revision> revision);

/// Freezes those of the rubrics that differ from all their revisions, so that results can name the one they used.
Result<> freezeChangedRubrics(Project &project, const std::vector<Id<Rubric>> &rubrics, const QString &note);

/// "revision 2", "revision 2 with later edits", "as imported" or "no revision yet".
QString revisionName(Store &store, const FullRubric &rubric);

/// Verdicts that went stale when one task, response or criterion was last reworded.
struct Rewording {
    Digest earlier = 0;
    Digest current = 0;
    int verdicts = 0;
    qint64 lastGiven = 0;
};

/// By the id of what was reworded.
QHash<qint64, Rewording> findRewordings(const Gradebook &book);

/// Records "same meaning, keep the grades".
Result<> keepGrades(Project &project, const std::vector<Rewording> &rewordings);

} // namespace rubricator
