#pragma once

#include "app/cli/command.h"
#include "core/project/job_control.h"

namespace rubricator {

/// The flags that choose a model.
QList<QCommandLineOption> modelOptions();
Endpoint endpointFrom(const Arguments &arguments, Project &project);

/// Runs the job until it stops, with progress on standard error; Ctrl+C pauses it. The counts are those of this run.
Report runJobToEnd(const Arguments &arguments, Project &project, const JobDraft &draft);

} // namespace rubricator
