#pragma once

#include "core/design/perturb/perturb.h"
#include "core/jobs/job_kind.h"

namespace rubricator {

struct PerturbOptions {
    qint64 seed = 0;
    int perDesign = 12;
    QString indicator;                ///< All twelve in turn when empty.
    std::optional<Severity> severity; ///< All three in turn when absent.

    static void fields(auto &self, auto &&visit)
    {
        visit("seed", self.seed);
        visit("per_design", self.perDesign);
        visit("indicator", self.indicator);
        visit("severity", self.severity);
    }
};

/// Perturbs every layered original, balanced over the indicators, and queues a control for about one in four.
std::unique_ptr<JobKind> makePerturbKind(const Job &job);

/// Reads a design's layers, and a few other designs' graphics. Calling the result decodes them, and needs no store.
std::function<std::shared_ptr<const Scene>()> readScene(Store &store, Id<Design> design,
                                                        const std::vector<Id<Design>> &layered);

/// Encodes a draft's new bitmaps. The commit stores it as a design and a question; its other layers are shared.
Commit preparePerturbation(const Draft &draft, const Recipe &recipe, Id<Perturbation> id, bool withControl);

} // namespace rubricator
