#pragma once

#include "core/project/project.h"
#include "core/providers/call.h"

namespace rubricator {

Result<> saveProfile(Project &project, const Profile &profile);
/// The job with whatever has been mended since in its model's profile, such as a limit or a price, if it is still the
/// same model at the same address.
Job withCurrentProfile(Store &store, Job job);
/// Asks the endpoint one tiny question in the way that a judge run would. Nothing of the project is sent.
void testConnection(const Access &access, QObject *context, std::function<void(Result<>)> done);
void listModels(const Access &access, QObject *context, std::function<void(Result<QStringList>)> done);
/// Every version of the judge's instructions that a job has used, the oldest first.
std::vector<JudgePrompt> judgePrompts(Store &store);

} // namespace rubricator
