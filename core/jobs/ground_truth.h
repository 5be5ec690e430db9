#pragma once

#include "core/model/design_bundle.h"

namespace rubricator {

class Store;

/// In order, with their texts.
std::vector<Label> labelsOf(Store &store);

/// Fills in a bundle's perturbation and its decided labels, from its findings and any adjudications. A flaw's place is
/// the boxes of a rater who found it, or else where the perturbation left its elements. With `trustUnverified`, a
/// perturbation that nobody has answered counts as a flaw.
void addGroundTruth(Store &store, DesignBundle &bundle, const std::vector<Label> &labels, bool trustUnverified);

} // namespace rubricator
