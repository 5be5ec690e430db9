#pragma once

#include "core/model/rater.h"
#include "core/project/use_case.h"

namespace rubricator {

/// Edits in words, the newest first. Answers and sources are not spelt out, so it keeps raters blind.
struct ActivityLog {
    struct Entry {
        QString when;
        QString who;
        QString what;
        QString on;
        QString change;

        static void fields(auto &self, auto &&visit)
        {
            visit("when", self.when);
            visit("who", self.who);
            visit("what", self.what);
            visit("on", self.on);
            visit("change", self.change);
        }
    };

    std::vector<Entry> edits;

    /// Below a header.
    std::vector<QStringList> table() const;

    static void fields(auto &self, auto &&visit) { visit("edits", self.edits); }
};

struct LoadActivity {
    Id<Rater> author; ///< By default everyone.
    int limit = 50;

    ActivityLog operator()(Store &store) const;
};

} // namespace rubricator
