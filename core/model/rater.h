#pragma once

#include "core/model/codec.h"

#include <array>

namespace rubricator {

/// Unknown is for imported labels whose file does not say who made them; they never count as a person's.
enum class RaterKind { Unknown, Person, Model };
constexpr auto keysOf(RaterKind)
{
    return std::array{"unknown", "person", "model"};
}

/// Whoever grades, annotates or writes a rubric.
struct Rater {
    static constexpr auto entity = "rater";
    static constexpr Policy policy{
        .assigned = Assigned::WhenNamed, .plain = "name kind combined_into", .withheld = "details"};
    Id<Rater> id;
    QString name;
    RaterKind kind = RaterKind::Unknown;
    QJsonObject details;    ///< For a judge, what its id derives from.
    Id<Rater> combinedInto; ///< The rater who turned out to be the same person, and now has this one's work.

    static void fields(auto &self, auto &&visit)
    {
        visit("name", self.name);
        visit("kind", self.kind);
        visit("details", self.details);
        visit("combined_into", self.combinedInto);
    }
};

/// The name, marked where it is a model's.
QString displayName(const Rater &rater);

} // namespace rubricator
