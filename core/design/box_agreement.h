#pragma once

#include "core/model/design.h"

namespace rubricator {

/// Pools pairs of raters' boxes for one label on one design, each box matched to at most one other by best overlap.
struct BoxAgreement {
    void add(const std::vector<Box> &one, const std::vector<Box> &other);
    /// A box with no partner counts as 0.
    std::optional<double> meanIou() const { return places > 0 ? std::optional(overlap / places) : std::nullopt; }
    /// At an overlap of 0.5.
    std::optional<double> f1() const { return boxes > 0 ? std::optional(2.0 * hits / boxes) : std::nullopt; }

    QString inWords() const;

    double overlap = 0;
    int places = 0;
    int hits = 0;
    int boxes = 0;
};

} // namespace rubricator
