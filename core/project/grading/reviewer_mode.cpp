#include "core/project/grading/reviewer_mode.h"

#include "core/project/settings.h"

namespace rubricator {

namespace {

QString reviewerKey(Id<Rater> rater)
{
    return "reviewer " + (rater ? rater.toString() : QString());
}

} // namespace

bool isReviewing(Store &store, Id<Rater> rater)
{
    return !settingOr(store, reviewerKey(rater)).isEmpty();
}

Result<> setReviewing(Project &project, bool on)
{
    return saveSetting(
        project,
        {.label = on ? Tr::tr("Switch reviewer mode on") : Tr::tr("Switch reviewer mode off"), .undoable = false},
        reviewerKey(project.rater().id), on ? QString("on") : QString());
}

std::vector<Activity> reviewerLog(Store &store)
{
    return settingHistory(store, reviewerKey({}));
}

} // namespace rubricator
