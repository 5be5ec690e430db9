#pragma once

#include "core/model/rater.h"
#include "core/project/use_case.h"
#include "core/scoring/figure_fields.h"

namespace rubricator {

struct MemberReport {
    Rater rater;
    int assigned = 0;
    int started = 0; ///< And not finished.
    int finished = 0;
    std::optional<double> secondsAnItem;
    Estimate gold;      ///< The share of their answers on gold items that are right.
    Estimate agreement; ///< The share of the times that another person answered the same question alike.

    static void fields(auto &self, auto &&visit)
    {
        visit("id", self.rater.id);
        visit("name", self.rater.name);
        visit("assigned", self.assigned);
        visit("started", self.started);
        visit("finished", self.finished);
        visit("seconds_an_item", self.secondsAnItem);
        visit("gold", Figure::of(self.gold));
        visit("agreement", Figure::of(self.agreement));
    }
};

struct TeamReport {
    std::vector<MemberReport> people; ///< Everyone who is not a model; those with assignments first.

    /// Below a header.
    std::vector<QStringList> table() const;

    static void fields(auto &self, auto &&visit) { visit("people", self.people); }
};

struct ReportOnTeam {
    TeamReport operator()(Store &store, Progress &progress) const;
};

/// Those who are known to be people, by name.
struct ListPeople {
    std::vector<Rater> operator()(Store &store) const;
};

/// Throws, listing the names, for one that nobody or that several have. An id picks one of several.
struct ResolveMember {
    QString name;

    Id<Rater> operator()(Store &store) const;
};

} // namespace rubricator
