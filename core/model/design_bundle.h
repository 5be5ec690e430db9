#pragma once

#include "core/model/design.h"
#include "core/model/perturbation.h"

namespace rubricator {

/// A label that the raters' majority or a reviewer has decided.
struct DecidedLabel {
    struct Place {
        Box box;
        QString attribute;              ///< What a perturbation changed there.
        std::optional<Region> original; ///< Where that element was before.
    };
    Label label;
    bool flaw = false;
    std::vector<Place> regions;
};

/// On import, a finding's label is known by its name.
struct DesignBundle {
    Design design;
    std::vector<FullFinding> findings;
    std::vector<DecidedLabel> decided;        ///< On export.
    std::optional<Perturbation> perturbation; ///< On export.
};

} // namespace rubricator
