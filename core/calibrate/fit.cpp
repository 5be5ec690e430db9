#include "core/calibrate/fit.h"

#include "core/calibrate/fitter.h"
#include "core/stats/random.h"

#include <cmath>

namespace rubricator {

namespace {

constexpr size_t foldCount = 5;
constexpr size_t minObservations = 20;
constexpr int weightSamples = 200;
constexpr size_t suggestions = 10;

std::vector<double> resampledCounts(Random &random, size_t units)
{
    std::vector<double> counts(units);
    for (size_t i = 0; i < units; ++i)
        ++counts[random.below(units)];
    return counts;
}

/// By cross-validation over the folds that are given. Of equals, the strongest.
double bestShrinkage(const Fitter &fitter, const std::vector<Fitter::Matrix> &folds)
{
    const Fitter::Matrix all = std::accumulate(folds.begin() + 1, folds.end(), folds.front());
    std::pair<double, double> best(std::numeric_limits<double>::infinity(), 0);
    for (const double shrinkage : {1e4, 10.0, 3.0, 1.0, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-6}) {
        double loss = 0;
        for (const Fitter::Matrix &fold : folds)
            loss += fitter.loss(all - fold, fold, shrinkage);
        if (loss < best.first)
            best = {loss, shrinkage};
    }
    return best.second;
}

Estimate pearsonGain(const Observations &observations, const std::vector<double> &before,
                     const std::vector<double> &after, Random &random)
{
    using Moments = Eigen::Matrix<double, 9, 1>;
    const std::vector<double> values = observations.values();
    std::vector<Moments> ofUnit(observations.units, Moments::Zero());
    for (size_t i = 0; i < values.size(); ++i) {
        const double y = values[i] - values.front();
        ofUnit[observations.all[i].unit] += Moments{
            1, y, y * y, before[i], before[i] * before[i], before[i] * y, after[i], after[i] * after[i], after[i] * y};
    }
    std::vector<double> gains;
    for (int sample = 0; sample < bootstrapSamples; ++sample) {
        Moments m = Moments::Zero();
        for (size_t i = 0; i < ofUnit.size(); ++i)
            m += ofUnit[random.below(ofUnit.size())];
        const auto correlation = [&](int at) {
            const double variances = (m[0] * m[at + 1] - m[at] * m[at]) * (m[0] * m[2] - m[1] * m[1]);
            return variances > 1e-9 ? (m[0] * m[at + 2] - m[at] * m[1]) / std::sqrt(variances) : 0;
        };
        gains.push_back(std::round((correlation(6) - correlation(3)) * 1e6) / 1e6); // a gain in the last digits is none
    }
    return {pearson(after, values).value_or(0) - pearson(before, values).value_or(0), spreadOf(gains),
            int(values.size())};
}

std::vector<size_t> leastCertain(const WeightModel &model, const Observations &observations,
                                 const std::vector<Shares> &samples)
{
    std::vector<bool> rated(model.rows.size());
    for (const Observation &each : observations.all)
        rated[each.row] = rated[each.rival.value_or(each.row)] = true;
    std::vector<std::pair<double, size_t>> doubts;
    for (size_t row = 0; row < rated.size(); ++row) {
        if (rated[row])
            continue;
        std::vector<double> scores;
        std::ranges::transform(samples, std::back_inserter(scores),
                               [&](const Shares &shares) { return model.rows[row].score(shares); });
        doubts.emplace_back(-spreadOf(scores).stdError, row);
    }
    std::ranges::sort(doubts);
    std::vector<size_t> rows;
    for (size_t i = 0; i < std::min(suggestions, doubts.size()); ++i)
        rows.push_back(doubts[i].second);
    return rows;
}

QString refusalOf(const Observations &observations, const FitOptions &options)
{
    const auto free = size_t(std::ranges::count(options.locked, false));
    const size_t needed = std::max(minObservations, 2 * free);
    const std::vector<double> values = observations.values();
    if (free < 2)
        return Tr::tr("Fitting needs two or more weights that are not locked.");
    if (values.size() < needed)
        return (observations.arePreferences ? Tr::tr("There is too little to fit on: %L1 preferences between fully "
                                                     "graded responses, where %L2 are needed.")
                                            : Tr::tr("There is too little to fit on: %L1 responses are both fully "
                                                     "graded and rated, where %L2 are needed."))
            .arg(values.size())
            .arg(needed);
    if (observations.units < foldCount)
        return Tr::tr("There is too little to fit on: testing on unseen tasks needs ratings from %1 or more tasks.")
            .arg(foldCount);
    if (!observations.arePreferences && std::ranges::min(values) == std::ranges::max(values))
        return Tr::tr("Every response has the same rating, so there is nothing to fit.");
    return {};
}

QString adviceOn(const Fit &fit)
{
    if (fit.tuned)
        return Tr::tr("A weight is locked at a share that you set with these ratings in view, so these figures are "
                      "in-sample and flatter the fit.");
    if (fit.recommended())
        return Tr::tr("The fitted weights do better on responses that the fit never saw.");
    return Tr::tr(
        "The fitted weights are not clearly better on responses that the fit never saw, so keep the author's.");
}

} // namespace

Fit fitWeights(const WeightModel &model, const Observations &observations, FitOptions options, const Progress &progress)
{
    options.locked.resize(model.weights.size());
    const std::vector<double> before = observations.predictions(scoresOf(model.rows, model.authors));
    Fit fit{.refusal = refusalOf(observations, options), .before = Correlations::of(before, observations.values())};
    if (!fit.refusal.isEmpty())
        return fit;

    for (size_t i = 0; i < options.lockedAt.size(); ++i)
        fit.tuned |= options.locked[i] && std::abs(options.lockedAt[i] - model.authors[i]) > 1e-9;
    const Fitter fitter(model, observations, options.locked,
                        options.lockedAt.empty() ? model.authors : options.lockedAt);
    Random random(options.seed);
    std::vector<size_t> foldOf(observations.units);
    for (size_t i = 0; i < foldOf.size(); ++i)
        foldOf[i] = i % foldCount;
    random.shuffle(foldOf);
    const auto unitsWhere = [&](size_t fold, bool inside) {
        std::vector<double> counts;
        std::ranges::transform(foldOf, std::back_inserter(counts),
                               [&](size_t own) { return double((own == fold) == inside); });
        return counts;
    };
    const Fitter::RowMatrix atAuthors = fitter.linearise(Fitter::Vector::Zero(fitter.freeCount()));
    std::vector<Fitter::Matrix> folds;
    folds.reserve(foldCount);
    for (size_t fold = 0; fold < foldCount; ++fold)
        folds.push_back(fitter.gram(atAuthors, unitsWhere(fold, true)));

    std::vector<double> after(before.size());
    for (size_t fold = 0; fold < foldCount; ++fold) {
        progress.throwIfCancelled();
        std::vector<Fitter::Matrix> others = folds;
        others.erase(others.begin() + qsizetype(fold));
        const std::vector<double> scores = observations.predictions(scoresOf(
            model.rows, fitter.sharesOf(fitter.refine(unitsWhere(fold, false), bestShrinkage(fitter, others)))));
        for (size_t i = 0; i < after.size(); ++i)
            after[i] = foldOf[observations.all[i].unit] == fold ? scores[i] : after[i];
    }
    fit.after = Correlations::of(after, observations.values());
    fit.gain = pearsonGain(observations, before, after, random);

    const double shrinkage = bestShrinkage(fitter, folds);
    const Fitter::Vector best = fitter.refine(std::vector<double>(observations.units, 1), shrinkage);
    fit.shares = fitter.sharesOf(best);
    const Fitter::RowMatrix atBest = fitter.linearise(best);
    std::vector<Shares> samples;
    for (int sample = 0; sample < weightSamples; ++sample) {
        progress.throwIfCancelled();
        samples.push_back(fitter.sharesOf(
            fitter.solve(fitter.gram(atBest, resampledCounts(random, observations.units)), shrinkage, best)));
    }
    for (size_t index = 0; index < fit.shares.size(); ++index) {
        std::vector<double> own;
        std::ranges::transform(samples, std::back_inserter(own), [&](const Shares &shares) { return shares[index]; });
        fit.intervals.push_back(spreadOf(own));
    }
    fit.rateNext = leastCertain(model, observations, samples);
    return fit;
}

QString Fit::inWords() const
{
    if (!refusal.isEmpty())
        return refusal;
    const QString verdict = adviceOn(*this);
    return verdict + u' ' +
           Tr::tr("The correlation goes from %1 to %2; the gain is between %3 and %4.")
               .arg(figureText(before.pearson), figureText(after.pearson), figureText(gain.spread->low),
                    figureText(gain.spread->high));
}

} // namespace rubricator
