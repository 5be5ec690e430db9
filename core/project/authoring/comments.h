#pragma once

#include "core/model/rater.h"
#include "core/model/team.h"
#include "core/model/tr.h"
#include "core/project/team/approvals.h"
#include "core/project/use_case.h"

namespace rubricator {

struct CommentRow {
    Comment comment;
    QString author;
    QString about; ///< The words of its criterion, even a deleted one.
};

struct RubricReview {
    RubricStatus status;
    std::vector<CommentRow> comments;
};

struct LoadRubricReview {
    Id<Rubric> rubric;

    RubricReview operator()(Store &store) const;
};

struct ResolveComment {
    Id<Comment> comment;
    bool resolved = true;

    Step step() const { return {Tr::tr("Mark a comment")}; }
    void operator()(Store &store) const;
};

/// The rubric's author, if they work in an assignment and so see comments only once they are sent an update.
struct FindAssignedAuthor {
    Id<Rubric> rubric;

    std::optional<Rater> operator()(Store &store) const;
};

} // namespace rubricator
