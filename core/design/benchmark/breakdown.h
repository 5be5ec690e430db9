#pragma once

#include "core/model/design.h"
#include "core/stats/bootstrap.h"

#include <QMap>

#include <QHash>
#include <map>

namespace rubricator {

/// A figure for each indicator; a dimension is the mean of its indicators, and the whole the mean of the dimensions.
struct Breakdown {
    Estimate overall;
    QMap<QString, Estimate> dimensions;
    QMap<QString, Estimate> indicators; ///< By key.
};

class IndicatorTally
{
public:
    /// An indicator's figure is the mean of the means of its strata.
    void add(const Label &label, double value, int stratum = 0);
    /// The intervals come from resampling within each stratum.
    /// Indicators with fewer strata are left out.
    Breakdown breakdown(size_t minStrata) const;

private:
    using Strata = std::map<int, std::vector<double>>;

    std::map<QString, std::map<QString, Strata>> m_dimensions; ///< By English name, so that the draws are in one order.
    QHash<QString, QString> m_shownNames;
    std::vector<double> m_all;
};

QString dimensionOf(const Label &label);

} // namespace rubricator
