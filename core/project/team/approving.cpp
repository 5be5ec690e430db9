#include "core/project/team/approving.h"

#include "core/project/authoring/revisions.h"
#include "core/store/rubrics.h"
#include "core/store/team/people.h"

namespace rubricator {

QString RubricStatus::text() const
{
    if (stage == ReviewStage::Draft)
        return displayName(stage);
    const QString done = std::array{Tr::tr("Submitted by %1"), Tr::tr("Approved by %1"), Tr::tr("Returned by %1")}
                             .at(size_t(stage) - 1)
                             .arg(by);
    return editedSince ? Tr::tr("%1, and edited since").arg(done) : done;
}

RubricStatus statusOf(Store &store, Id<Rubric> rubric)
{
    RubricStatus status{.rubric = rubric,
                        .subject = rubricSubject(store, store.get(rubric)),
                        .openComments = int(std::ranges::count(commentsOn(store, rubric), false, &Comment::resolved))};
    if (const std::optional<Approval> approval = store.find(Approval::idOf(rubric))) {
        status.stage = approval->stage;
        status.by = store.get(approval->rater).name;
        status.editedSince = approval->content != contentDigest(loadRubric(store, rubric));
    }
    return status;
}

std::vector<RubricStatus> rubricsInReview(Store &store, const Progress &progress)
{
    std::vector<RubricStatus> found;
    for (const Approval &approval : store.all<Approval>()) {
        progress.throwIfCancelled();
        if (approval.stage != ReviewStage::Draft)
            found.push_back(statusOf(store, approval.rubric));
    }
    std::ranges::sort(found, {}, [](const RubricStatus &each) {
        return std::tuple(each.stage != ReviewStage::Submitted,
                          each.stage == ReviewStage::Approved && !each.editedSince, each.subject);
    });
    return found;
}

bool mayMove(const RubricStatus &status, ReviewStage to, bool inAssignment)
{
    const bool waiting = status.stage == ReviewStage::Submitted;
    const bool approved = status.stage == ReviewStage::Approved;
    switch (to) {
    case ReviewStage::Draft: return waiting;
    case ReviewStage::Submitted: return !waiting && (!approved || status.editedSince);
    case ReviewStage::Approved: return !inAssignment && (waiting || (approved && status.editedSince));
    case ReviewStage::Returned: break;
    }
    return !inAssignment && (waiting || approved);
}

Result<> moveRubrics(Project &project, const std::vector<Id<Rubric>> &rubrics, ReviewStage to)
{
    const QString label = std::array{Tr::tr("Withdraw a rubric"), Tr::tr("Submit a rubric"), Tr::tr("Approve a rubric"),
                                     Tr::tr("Return a rubric")}
                              .at(size_t(to));
    return project.apply({label}, [&](Store &store) {
        for (const Id<Rubric> id : rubrics) {
            const FullRubric rubric = loadRubric(store, id);
            if (const RubricStatus status = statusOf(store, id); !mayMove(status, to, project.isAssignment()))
                throw Error(Tr::tr("“%1” cannot go from “%2” to “%3” here.")
                                .arg(status.subject, displayName(status.stage), displayName(to)));
            if (to == ReviewStage::Submitted && Outline::of(rubric.criteria).gradedCount() == 0)
                throw Error(Tr::tr("Write at least one criterion first."));
            freezeIfChanged(store, id, project.rater().id, displayName(to));
            store.put(Approval{Approval::idOf(id), id, to, project.rater().id, contentDigest(rubric)});
        }
    });
}

Result<> addComment(Project &project, Id<Rubric> rubric, Id<Criterion> criterion, const QString &text)
{
    return project.apply({Tr::tr("Comment")}, [&](Store &store) {
        if (text.trimmed().isEmpty())
            throw Error(Tr::tr("Write the comment first."));
        store.put(Comment{newId<Comment>(), store.get(rubric).id, criterion, project.rater().id, timestamp(),
                          text.trimmed()});
    });
}

} // namespace rubricator
