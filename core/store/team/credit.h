#pragma once

#include "core/store/store.h"

namespace rubricator {

/// Works inside an edit, and credits the work of `from` to `into`, by the entities' policies. Where both answered the
/// same question, the answer of `from` keeps its name, so that none is lost. Returns how many those are.
int moveCredit(Store &store, Id<Rater> from, Id<Rater> into);
/// Works inside an edit, for what a merge has brought under a name that was combined with another.
void followCombinedRaters(Store &store);

} // namespace rubricator
