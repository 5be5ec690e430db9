#include "core/project/authoring/comments.h"

#include "core/model/rubric.h"
#include "core/store/history.h"
#include "core/store/team/people.h"

namespace rubricator {

RubricReview LoadRubricReview::operator()(Store &store) const
{
    RubricReview review{LoadRubricStatus{rubric}(store)};
    for (const Comment &comment : commentsOn(store, rubric)) {
        const QString about =
            comment.criterion ? wordsOfRow(store, "criterion", comment.criterion.value) : Tr::tr("The whole rubric");
        review.comments.push_back({comment, store.get(comment.author).name, about});
    }
    return review;
}

void ResolveComment::operator()(Store &store) const
{
    Comment changed = store.get(comment);
    changed.resolved = resolved;
    store.put(changed);
}

std::optional<Rater> FindAssignedAuthor::operator()(Store &store) const
{
    Rater author = store.get(store.get(rubric).author);
    if (std::ranges::count(everAssigned(store), author.id) == 0)
        return {};
    return author;
}

} // namespace rubricator
