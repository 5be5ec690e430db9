#include "core/project/grading/reviewer_mode.h"

#include "core/store/history.h"
#include "core/store/settings.h"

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

bool IsReviewing::operator()(Store &store) const
{
    return isReviewing(store, rater);
}

Step SetReviewing::step() const
{
    return {.label = on ? Tr::tr("Switch reviewer mode on") : Tr::tr("Switch reviewer mode off"), .undoable = false};
}

void SetReviewing::operator()(Store &store) const
{
    putSetting(store, reviewerKey(rater), on ? QString("on") : QString());
}

std::vector<ReviewerSwitch> LoadReviewerLog::operator()(Store &store) const
{
    std::vector<ReviewerSwitch> log;
    for (const Activity &each : settingHistory(store, reviewerKey({})))
        log.push_back({each.who, each.what, each.when});
    return log;
}

} // namespace rubricator
