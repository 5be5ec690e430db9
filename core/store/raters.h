#pragma once

#include "core/model/rubric.h"
#include "core/store/store.h"

namespace rubricator {

std::optional<Rater> findRater(Store &store, const QString &name, RaterKind kind);
/// The rater of this name and kind, added if there is none. Works inside a write.
Id<Rater> ensureRater(Store &store, const QString &name, RaterKind kind);

QStringList peopleNames(Store &store);
/// Those who have given the response a verdict under this rubric.
std::vector<Rater> gradersOf(Store &store, Id<Response> response, Id<Rubric> rubric);
/// The models that have matched criteria or given embeddings.
std::vector<Rater> matchers(Store &store);
/// Those who have given a verdict, a rating or a finding, by name.
std::vector<Rater> allGraders(Store &store);
/// Those who have written a rubric, by name.
std::vector<Rater> allAuthors(Store &store);

} // namespace rubricator
