#pragma once

#include <QtGlobal>

#include <optional>
#include <span>
#include <vector>

namespace rubricator {

constexpr int bootstrapSamples = 1000;

struct Spread {
    double stdError = 0;
    double low = 0; ///< The central 95% of the bootstrap samples.
    double high = 0;
};

struct Estimate {
    std::optional<double> value;  ///< Missing with no items.
    std::optional<Spread> spread; ///< Missing with fewer than two.
    int count = 0;
};

/// Of one or more bootstrap samples.
Spread spreadOf(std::vector<double> samples);
/// The mean clipped to [0, 1], as is each bootstrap mean. The values themselves are never clipped.
Estimate clippedMean(std::span<const double> values, quint64 seed);

/// clippedMean(a) - clippedMean(b), resampling the pairs together.
Estimate pairedDifference(std::span<const double> a, std::span<const double> b, quint64 seed);

/// The share of ones among zeros and ones, with Wilson's interval, which stays honest when all or none are ones.
Estimate proportion(std::span<const double> outcomes);

/// With linear interpolation, as NumPy's default.
double quantile(std::span<const double> sorted, double share);

} // namespace rubricator
