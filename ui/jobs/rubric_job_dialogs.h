#pragma once

#include "core/project/jobs/job_control.h"
#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

/// With `tasks`, drafting for those alone is the first choice.
void showDraftDialog(QWidget *parent, Session &session, const std::vector<Id<Task>> &tasks);
/// With no rubric, it reviews them all.
void showReviewDialog(QWidget *parent, Session &session, Id<Rubric> rubric);
/// `started` gets the rater under which the matches will be stored.
void showMatchDialog(QWidget *parent, Session &session, const MatchOptions &options,
                     const std::function<void(Id<Rater>)> &started);

} // namespace rubricator
