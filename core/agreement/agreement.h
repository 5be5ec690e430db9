#pragma once

#include "core/agreement/confusion.h"
#include "core/agreement/reliability.h"
#include "core/model/progress.h"
#include "core/model/rater.h"
#include "core/stats/bootstrap.h"

#include <QHash>
#include <QMap>

#include <map>

namespace rubricator {

/// One question that several raters may have answered.
struct AnsweredItem {
    std::vector<std::pair<Id<Rater>, double>> answers; ///< In the order of the raters' ids.
    QStringList kinds;                                 ///< Its criterion's tags and category.
};

/// One rater set against each other person who answered the same item.
struct RaterAgreement {
    Rater rater;
    Reliability pairs;
    Confusion confusion;
    QMap<QString, Confusion> byKind;
    std::optional<double> aboveShare; ///< For a judge: the share of people whose macro F1 is lower than its own.

    QString inWords() const;
};

/// Agreement on one kind of answer: verdicts, overall ratings or design flaws.
struct Agreement {
    static Agreement of(const std::vector<AnsweredItem> &items, const QHash<Id<Rater>, Rater> &raters,
                        const Progress &progress);

    Reliability people;
    std::vector<RaterAgreement> raters;                       ///< People by name, and then judges.
    std::map<std::pair<size_t, size_t>, Reliability> between; ///< By places in `raters`, the lower first.
};

/// Between the people alone.
Reliability amongPeople(const std::vector<const AnsweredItem *> &items, const QHash<Id<Rater>, Rater> &raters,
                        int samples = bootstrapSamples);

} // namespace rubricator
