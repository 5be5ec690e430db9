#include "core/agreement/confusion.h"

#include <algorithm>
#include <set>

namespace rubricator {

int Confusion::total() const
{
    int sum = 0;
    for (const auto &[answers, count] : m_counts)
        sum += count;
    return sum;
}

std::vector<double> Confusion::labels() const
{
    std::set<double> all;
    for (const auto &[answers, count] : m_counts)
        all.insert({answers.first, answers.second});
    return {all.begin(), all.end()};
}

std::optional<double> Confusion::accuracy() const
{
    int right = 0;
    for (const auto &[answers, count] : m_counts)
        right += answers.first == answers.second ? count : 0;
    return m_counts.empty() ? std::nullopt : std::optional(double(right) / total());
}

std::optional<Confusion::Macro> Confusion::macro() const
{
    const std::vector<double> all = labels();
    if (all.size() < 2 || all.size() > maxLabels)
        return {};
    Macro means;
    for (const double label : all) {
        double given = 0;
        double due = 0;
        for (const double other : all) {
            given += count(other, label);
            due += count(label, other);
        }
        const double share = count(label, label) / double(all.size());
        means.precision += share / std::max(given, 1.0);
        means.recall += share / std::max(due, 1.0);
        means.f1 += 2 * share / (given + due);
    }
    return means;
}

} // namespace rubricator
