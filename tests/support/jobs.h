#pragma once

#include "core/project/jobs/job_control.h"

namespace rubricator {

/// Starts the job with short waits between tries, and returns it once it has stopped.
Job runJob(Project &project, const JobDraft &draft, const QString &key = {},
           const std::function<void(Id<Job>)> &meanwhile = {});
/// A valid draft of seven criteria, the first of which reads `first`.
QString draftAnswer(const QString &first = "Tells the user to rest");

} // namespace rubricator
