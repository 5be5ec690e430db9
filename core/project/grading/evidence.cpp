#include "core/project/grading/evidence.h"

#include "core/project/authoring/revisions.h"
#include "core/project/grading/blindness.h"
#include "core/store/raters.h"

namespace rubricator {

EvidenceRow CaptionEvidence::operator()(Store &store) const
{
    return {displayTitle(store.get(task)), isBlind(store, viewer, response) ? QString() : figure};
}

std::vector<GraderChoice> ListGradings::operator()(Store &store) const
{
    std::vector<GraderChoice> gradings;
    for (const Id<Rubric> rubric : rubrics) {
        const QString author = displayName(store.get(store.get(rubric).author));
        for (const Rater &grader : gradersOf(store, response, rubric))
            gradings.push_back(
                {rubric, grader.id, Tr::tr("Graded by %1, on the rubric by %2").arg(displayName(grader), author)});
    }
    return gradings;
}

EvidenceSheet LoadEvidence::operator()(Store &store) const
{
    const auto sheet = std::make_shared<const GradeSheet>(store, key, grader, viewer);
    const QString criterionTag = sheet->task.tags.contains(tag) || sheet->response.tags.contains(tag) ? QString() : tag;
    EvidenceSheet evidence{sheet, criterionTag, sheet->score(rule, criterionTag)};
    // A figure that combines raters has no grader of its own.
    if (const std::optional<Rater> rater = store.find(grader))
        evidence.basis =
            Tr::tr("Graded by %1 · rubric: %2").arg(displayName(*rater), revisionName(store, sheet->rubric));
    return evidence;
}

} // namespace rubricator
