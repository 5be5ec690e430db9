#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// A person's word that two criteria do, or do not, ask for the same. It outweighs any similarity.
struct Link {
    static constexpr auto entity = "link";
    static constexpr Policy policy{.plain = "linked", .bookkeeping = "one other rater", .credit = "rater"};

    Id<Link> id;
    Id<Criterion> one;
    Id<Criterion> other;
    Id<Rater> rater;
    bool linked = true;

    static void fields(auto &self, auto &&visit)
    {
        visit("one", self.one);
        visit("other", self.other);
        visit("rater", self.rater);
        visit("linked", self.linked);
    }
};

/// The links that a model proposes between two rubrics, as they were worded then.
struct Matching {
    static constexpr auto entity = "matching";
    static constexpr Policy policy{.plain = "links", .bookkeeping = "rater"};

    Id<Matching> id;
    Id<Rater> rater;
    std::vector<Link> links;

    static Id<Matching> idOf(const FullRubric &a, const FullRubric &b, Id<Rater> by)
    {
        const auto worded = [](const FullRubric &rubric) {
            Hasher hasher;
            for (const Criterion &criterion : rubric.criteria)
                hasher.add(digestOf(criterion));
            return hasher.id<Rubric>();
        };
        return pairHasher<Matching>(worded(a), worded(b)).add(by).id<Matching>();
    }
    static void fields(auto &self, auto &&visit)
    {
        visit("rater", self.rater);
        visit("links", self.links);
    }
};

/// The direction of a text's meaning according to one model.
struct Embedding {
    static constexpr auto entity = "embedding";
    static constexpr Policy policy{.plain = "direction", .bookkeeping = "rater"};

    Id<Embedding> id;
    Id<Rater> rater;
    QString direction; ///< A signed byte for each dimension, in Base64.

    static Id<Embedding> idOf(const QString &text, Id<Rater> by)
    {
        return Hasher().add(u"embedding").add(text).add(by).id<Embedding>();
    }
    static void fields(auto &self, auto &&visit)
    {
        visit("rater", self.rater);
        visit("direction", self.direction);
    }
};

/// Which of two rubrics a reviewer prefers.
struct RubricChoice {
    static constexpr auto entity = "rubric_choice";
    static constexpr Policy policy{
        .plain = "one other preferred", .bookkeeping = "rater blind", .credit = "rater", .question = "one other"};

    Id<RubricChoice> id;
    Id<Rubric> one;
    Id<Rubric> other;
    Id<Rater> rater;
    Id<Rubric> preferred; ///< None for a tie.
    bool blind = false;   ///< The authors were hidden when it was made.

    static Id<RubricChoice> idOf(Id<Rubric> a, Id<Rubric> b, Id<Rater> by)
    {
        return pairHasher<RubricChoice>(a, b).add(by).id<RubricChoice>();
    }
    Id<RubricChoice> derivedId() const { return idOf(one, other, rater); }
    static void fields(auto &self, auto &&visit)
    {
        visit("one", self.one);
        visit("other", self.other);
        visit("rater", self.rater);
        visit("preferred", self.preferred);
        visit("blind", self.blind);
    }
};

} // namespace rubricator
