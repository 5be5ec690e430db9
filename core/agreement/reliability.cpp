#include "core/agreement/reliability.h"

#include "core/model/tr.h"
#include "core/scoring/score.h"
#include "core/stats/correlation.h"
#include "core/stats/random.h"

#include <map>

namespace rubricator {

namespace {

using Figures = std::array<std::optional<double>, Reliability::StatisticCount>;

/// Items that got the same answers are one pattern, so that a bootstrap sample is only a count for each.
class Patterns
{
public:
    Patterns(const std::vector<Answers> &items, bool twoRaters) : m_twoRaters(twoRaters)
    {
        std::map<Answers, size_t> numbers;
        for (Answers answers : items) {
            if (answers.size() < 2)
                continue;
            if (!twoRaters)
                std::ranges::sort(answers);
            const auto [entry, added] = numbers.try_emplace(answers, numbers.size());
            patternOf.push_back(entry->second);
            if (added)
                m_values.insert(m_values.end(), answers.begin(), answers.end());
        }
        std::ranges::sort(m_values);
        m_values.erase(std::ranges::unique(m_values).begin(), m_values.end());
        m_patterns.resize(numbers.size());
        for (const auto &[answers, number] : numbers) {
            Pattern &pattern = m_patterns[number];
            for (const double answer : answers) {
                pattern.values.push_back(size_t(std::ranges::lower_bound(m_values, answer) - m_values.begin()));
                pattern.agreement +=
                    double(std::ranges::count(answers, answer) - 1) / double(answers.size() * (answers.size() - 1));
            }
        }
    }

    size_t size() const { return m_patterns.size(); }

    Figures figures(const std::vector<double> &counts) const
    {
        std::vector<double> uses(m_values.size());
        std::vector<double> shares(m_values.size());
        std::vector<double> firsts(m_values.size());
        double items = 0;
        double agreeing = 0;
        double differing = 0;
        for (size_t i = 0; i < counts.size(); ++i) {
            const auto &[values, agreement] = m_patterns[i];
            items += counts[i];
            agreeing += counts[i] * agreement;
            differing += counts[i] * (1 - agreement) * double(values.size());
            firsts[values.front()] += counts[i];
            for (const size_t value : values) {
                uses[value] += counts[i];
                shares[value] += counts[i] / double(values.size());
            }
        }
        Figures found;
        if (items == 0)
            return found;
        found[Reliability::Percent] = agreeing / items;
        if (std::ranges::count_if(uses, [](double count) { return count > 0; }) < 2)
            return found;

        const double answers = std::accumulate(uses.begin(), uses.end(), 0.0);
        const auto kappa = [&](double chance) { return (agreeing / items - chance) / (1 - chance); };
        const auto dot = [](const std::vector<double> &a, const std::vector<double> &b) {
            return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
        };
        if (m_twoRaters)
            found[Reliability::Cohen] = kappa((dot(firsts, uses) - dot(firsts, firsts)) / (items * items));
        found[Reliability::Fleiss] = kappa(dot(shares, shares) / (items * items));
        found[Reliability::Nominal] = 1 - (answers - 1) * differing / (answers * answers - dot(uses, uses));
        // The ordinal distance is the interval distance between mid-ranks.
        std::vector<double> ranks;
        double below = 0;
        ranks.reserve(uses.size());
        for (const double count : uses)
            ranks.push_back(std::exchange(below, below + count) + count / 2);
        found[Reliability::Ordinal] = intervalAlpha(counts, uses, ranks, answers);
        found[Reliability::Interval] = intervalAlpha(counts, uses, m_values, answers);
        return found;
    }

    std::vector<size_t> patternOf; ///< For each item that has two answers.

private:
    struct Pattern {
        std::vector<size_t> values;
        double agreement = 0; ///< The share of its pairs of answers that are equal.
    };

    double intervalAlpha(const std::vector<double> &counts, const std::vector<double> &uses,
                         const std::vector<double> &positions, double answers) const
    {
        double within = 0;
        for (size_t i = 0; i < counts.size(); ++i) {
            const auto size = double(m_patterns[i].values.size());
            double sum = 0;
            double squares = 0;
            for (const size_t value : m_patterns[i].values) {
                const double offset = positions[value] - positions[m_patterns[i].values.front()];
                sum += offset;
                squares += offset * offset;
            }
            within += counts[i] * (size * squares - sum * sum) / (size - 1);
        }
        const double mean = std::inner_product(uses.begin(), uses.end(), positions.begin(), 0.0) / answers;
        double total = 0;
        for (size_t value = 0; value < uses.size(); ++value)
            total += uses[value] * (positions[value] - mean) * (positions[value] - mean);
        return 1 - (answers - 1) * within / (answers * total);
    }

    bool m_twoRaters;
    std::vector<double> m_values;
    std::vector<Pattern> m_patterns;
};

QString meaningOfAlpha(double alpha)
{
    if (alpha >= 0.8)
        return Tr::tr("enough to rely on");
    if (alpha >= 0.667)
        return Tr::tr("enough for tentative conclusions");
    if (alpha >= 0.2)
        return Tr::tr("above chance, but too low to rely on one rater");
    return Tr::tr("little or no better than chance");
}

} // namespace

Reliability Reliability::of(const std::vector<Answers> &items, bool twoRaters, int samples,
                            std::vector<size_t> groupEnds)
{
    const Patterns patterns(items, twoRaters);
    if (groupEnds.empty()) {
        groupEnds.resize(patterns.patternOf.size());
        std::iota(groupEnds.begin(), groupEnds.end(), 1);
    }
    const size_t units = groupEnds.size();
    std::vector<double> counts(patterns.size());
    for (const size_t pattern : patterns.patternOf)
        ++counts[pattern];
    const Figures whole = patterns.figures(counts);

    std::array<std::vector<double>, StatisticCount> resampled;
    Random random(0);
    for (int sample = 0; sample < samples && units > 1; ++sample) {
        std::ranges::fill(counts, 0);
        for (size_t i = 0; i < units; ++i) {
            const size_t group = random.below(units);
            for (size_t item = group == 0 ? 0 : groupEnds[group - 1]; item < groupEnds[group]; ++item)
                ++counts[patterns.patternOf[item]];
        }
        const Figures figures = patterns.figures(counts);
        for (size_t i = 0; i < figures.size(); ++i) {
            if (figures.at(i))
                resampled.at(i).push_back(*figures.at(i));
        }
    }
    Reliability result{int(units)};
    for (size_t i = 0; i < whole.size(); ++i)
        result.figures.at(i) = {whole.at(i),
                                resampled.at(i).size() > 1 ? std::optional(spreadOf(resampled.at(i))) : std::nullopt,
                                int(units)};
    return result;
}

QString Reliability::inWords() const
{
    const std::optional<double> alpha = figures[Ordinal].value;
    if (units == 0)
        return Tr::tr("No item has been answered by two people yet.");
    if (!alpha)
        return Tr::tr("Everyone always gave the same answer, so agreement beyond chance cannot be told.");
    const QString meaning = meaningOfAlpha(*alpha);
    return Tr::tr("Two people give the same answer %1 of the time, over %Ln item(s). Allowing for chance and for near "
                  "misses, their agreement is %2: %3.",
                  nullptr, units)
        .arg(percent(*figures[Percent].value), figureText(alpha), meaning);
}

} // namespace rubricator
