#pragma once

#include "core/model/codec.h"
#include "core/stats/bootstrap.h"

#include <QMap>

namespace rubricator {

// Shapes that many results share in their fields().

/// An estimate, under the keys that a result gives to the figure itself and to its count.
struct Figure {
    Estimate estimate;
    const char *valueKey = "value";
    const char *countKey = "count";

    static Figure of(const Estimate &estimate) { return {estimate}; }
    static Figure ofScore(const Estimate &estimate) { return {estimate, "score", "responses"}; }

    static void fields(auto &self, auto &&visit)
    {
        const auto spread = [&](double Spread::*part) -> std::optional<double> {
            if (!self.estimate.spread)
                return {};
            return (*self.estimate.spread).*part;
        };
        visit(self.valueKey, self.estimate.value);
        visit("std_error", spread(&Spread::stdError));
        visit("low", spread(&Spread::low));
        visit("high", spread(&Spread::high));
        visit(self.countKey, self.estimate.count);
    }
};

/// A map as an object, each value in the shape that `shapeOf` gives it.
template <class T, class ShapeOf> QJsonObject keyedFields(const QMap<QString, T> &map, ShapeOf shapeOf)
{
    QJsonObject object;
    for (auto each = map.begin(); each != map.end(); ++each)
        object.insert(each.key(), toJson(shapeOf(*each)));
    return object;
}

} // namespace rubricator
