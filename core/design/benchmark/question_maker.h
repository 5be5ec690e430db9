#pragma once

#include "core/model/benchmark_question.h"

namespace rubricator {

/// The same for the same design and truth, on any computer. `regions` are in fractions.
BenchmarkQuestion makeBenchmarkQuestion(const Design &design, Id<Label> label, Protocol protocol, bool flaw,
                                        const std::vector<Region> &regions);

/// With the region that it fits best.
double bestOverlap(const QRectF &box, const std::vector<Region> &regions);

} // namespace rubricator
