#pragma once

#include "core/model/gradebook.h"
#include "core/model/progress.h"
#include "core/stats/correlation.h"

#include <QMap>

namespace rubricator {

/// One way to put a number on a response: a rater's verdicts under one author's rubrics, or a model's mark for the
/// whole.
struct WayOfJudging {
    Rater rater;
    QString basis; ///< The rubrics' author, or the measure.
    bool isBaseline = false;
    Correlations withRatings; ///< People's overall ones.
    QMap<QString, Estimate> bySource;
    Estimate flipRate; ///< Over the verdicts that were asked for more than once.
};

/// The closest to people's ratings first.
std::vector<WayOfJudging> waysOfJudging(const Gradebook &book, const Progress &progress = {});

/// With its header.
std::vector<QStringList> waysTable(const std::vector<WayOfJudging> &ways);

/// How often a rater, asked again about a criterion, did not always give the same answer.
struct FlipRate {
    Id<Criterion> criterion;
    Id<Rater> rater;
    int flipped = 0;
    int repeated = 0; ///< Responses.
};

/// Of every criterion that was repeated, the least steady first.
std::vector<FlipRate> flipRates(const Gradebook &book);

} // namespace rubricator
