#include "core/design/benchmark/breakdown.h"

#include "core/model/tr.h"
#include "core/stats/random.h"

#include "core/design/labels.h"
#include <numeric>

namespace rubricator {

namespace {

/// The mean of several figures, and beside it the means of their bootstrap samples.
class MeanOfMeans
{
public:
    /// A handful of values says little about their own spread, so they borrow that of `pooled`.
    static MeanOfMeans of(const std::vector<double> &values, const std::vector<double> &pooled, Random &random)
    {
        const std::vector<double> &source = values.size() < 10 ? pooled : values;
        const double sourceMean = std::accumulate(source.begin(), source.end(), 0.0) / double(source.size());
        MeanOfMeans mean;
        mean.m_value = std::accumulate(values.begin(), values.end(), 0.0);
        for (double &sample : mean.m_samples) {
            sample = mean.m_value;
            for (size_t i = 0; i < values.size(); ++i)
                sample += source[random.below(source.size())] - sourceMean;
        }
        mean.m_parts = mean.m_count = int(values.size());
        return mean;
    }

    void add(const MeanOfMeans &part)
    {
        if (part.m_parts == 0)
            return;
        m_value += part.m_value / part.m_parts;
        for (size_t i = 0; i < m_samples.size(); ++i)
            m_samples[i] += part.m_samples[i] / part.m_parts;
        ++m_parts;
        m_count += part.m_count;
    }

    Estimate estimate() const
    {
        if (m_parts == 0)
            return {};
        std::vector<double> samples = m_samples;
        for (double &sample : samples)
            sample = std::clamp(sample / m_parts, 0.0, 1.0);
        const Spread spread = spreadOf(std::move(samples));
        // Items that all came out alike give an interval of no width, which would claim a certainty that they lack.
        return {m_value / m_parts, spread.high - spread.low > 1e-12 ? std::optional(spread) : std::nullopt, m_count};
    }

private:
    double m_value = 0;
    std::vector<double> m_samples = std::vector<double>(bootstrapSamples);
    int m_parts = 0;
    int m_count = 0;
};

} // namespace

QString dimensionOf(const Label &label)
{
    return label.group.isEmpty() ? Tr::tr("Other") : label.group;
}

void IndicatorTally::add(const Label &label, double value, int stratum)
{
    const QString dimension = inEnglish(label).group;
    m_shownNames.insert(dimension, dimensionOf(label));
    m_dimensions[dimension][label.key][stratum].push_back(value);
    m_all.push_back(value);
}

Breakdown IndicatorTally::breakdown(size_t minStrata) const
{
    Breakdown found;
    Random random(0);
    MeanOfMeans whole;
    for (const auto &[name, indicators] : m_dimensions) {
        MeanOfMeans dimension;
        for (const auto &[key, strata] : indicators) {
            if (strata.size() < minStrata)
                continue;
            MeanOfMeans indicator;
            for (const auto &[stratum, values] : strata)
                indicator.add(MeanOfMeans::of(values, m_all, random));
            found.indicators.insert(key, indicator.estimate());
            dimension.add(indicator);
        }
        found.dimensions.insert(m_shownNames[name], dimension.estimate());
        whole.add(dimension);
    }
    found.overall = whole.estimate();
    return found;
}

} // namespace rubricator
