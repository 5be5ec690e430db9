#include "core/project/grading/preferences.h"

#include "core/store/verdicts.h"

namespace rubricator {

std::vector<PreferencePair> ListPreferencePairs::operator()(Store &store, Progress &progress) const
{
    QSet<Id<Preference>> answered;
    for (const Preference &preference : store.all<Preference>())
        answered.insert(preference.id);
    std::vector<std::pair<Id<Task>, std::vector<Id<Response>>>> tasks;
    for (const Gradebook::ResponseEntry &response : loadGradebook(store, {}, progress).responses) {
        if (tasks.empty() || tasks.back().first != response.task)
            tasks.emplace_back().first = response.task;
        if (!response.placeholder)
            tasks.back().second.push_back(response.id);
    }
    std::vector<PreferencePair> pairs;
    for (auto &[task, responses] : tasks) {
        std::ranges::sort(responses, {}, [&](Id<Response> id) { return Hasher().add(id).add(rater).digest(); });
        for (size_t i = 0; i < responses.size(); ++i) {
            for (size_t j = i + 1; j < responses.size(); ++j) {
                if (responses.size() > 4 && j != i + 1 && j - i != responses.size() - 1)
                    continue;
                // Sides are drawn anew for each pair, since people lean to one.
                const Id<Preference> id = Preference::idOf(responses[i], responses[j], rater);
                pairs.push_back({task,
                                 id.value % 2 == 0 ? std::array{responses[i], responses[j]}
                                                   : std::array{responses[j], responses[i]},
                                 answered.contains(id)});
            }
        }
    }
    return pairs;
}

OpenPreferencePair LoadPreferencePair::operator()(Store &store) const
{
    const auto [one, other] = pair.responses;
    OpenPreferencePair open{
        store.get(pair.task), {store.get(one), store.get(other)}, store.find(Preference::idOf(one, other, rater))};
    for (Response &response : open.responses)
        response.source.clear();
    return open;
}

bool HasPreferred::operator()(Store &store) const
{
    return store.find(Preference::idOf(pair.responses[0], pair.responses[1], rater)).has_value();
}

void PreferResponse::operator()(Store &store) const
{
    const auto [one, other] = pair.responses;
    store.put(
        Preference{Preference::idOf(one, other, rater), store.get(one).id, store.get(other).id, rater, preferred});
}

} // namespace rubricator
