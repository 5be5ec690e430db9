#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// A criterion as a model words it.
struct Rewrite {
    QString text;
    double weight = 0;

    static void fields(auto &self, auto &&visit)
    {
        visit("text", self.text);
        visit("weight", self.weight);
    }
};

/// What a model would put in the place of one criterion: one rewrite, the pieces of a split, or nothing.
struct Proposal {
    Id<Criterion> criterion;
    Digest wording = 0; ///< It lapses once the criterion reads otherwise.
    QString check;
    QString reason;
    std::vector<Rewrite> rewrites;
    double weight = 0; ///< The criterion's, when it was read.

    static void fields(auto &self, auto &&visit)
    {
        visit("criterion", self.criterion);
        visit("wording", self.wording);
        visit("check", self.check);
        visit("reason", self.reason);
        visit("rewrites", self.rewrites);
        visit("weight", self.weight);
    }
};

/// A model's reading of a rubric. It changes nothing until the author accepts a proposal.
struct Review {
    static constexpr auto entity = "review";
    static constexpr Policy policy{.parent = "rubric", .bookkeeping = "rater content", .privateText = "proposals"};

    Id<Review> id;
    Id<Rubric> rubric;
    Id<Rater> rater;
    Digest content = 0; ///< Of the rubric that was read.
    std::vector<Proposal> proposals;

    static Id<Review> idOf(Id<Rubric> of, Id<Rater> by) { return Hasher().add(u"review").add(of).add(by).id<Review>(); }
    static void fields(auto &self, auto &&visit)
    {
        visit("rubric", self.rubric);
        visit("rater", self.rater);
        visit("content", self.content);
        visit("proposals", self.proposals);
    }
};

/// An author's word that a problem is none. Its id is the problem's.
struct Dismissal {
    static constexpr auto entity = "dismissal";
    static constexpr Policy policy{.parent = "rubric", .bookkeeping = "rater", .credit = "rater"};

    Id<Dismissal> id;
    Id<Rubric> rubric;
    Id<Rater> rater;

    static void fields(auto &self, auto &&visit)
    {
        visit("rubric", self.rubric);
        visit("rater", self.rater);
    }
};

} // namespace rubricator
