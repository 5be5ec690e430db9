#pragma once

#include "core/model/merging.h"
#include "core/project/use_case.h"

namespace rubricator {

/// A conflict in words for people.
struct ShownConflict {
    struct Version {
        Conflict::Version stored;
        QString authors;
        QString text;

        static void fields(const Version &self, auto &&visit)
        {
            visit("value", QJsonValue::fromVariant(self.stored.value));
            visit("authors", self.stored.authors);
        }
    };

    Conflict conflict;
    QString title;   ///< "Criterion · Wording"
    QString about;   ///< One line, by which the row is known.
    QString context; ///< For above the versions: more of that, and where a criterion belongs.
    std::vector<Version> versions;

    QString id() const { return Id<Conflict>{conflict.row}.toString() + u':' + conflict.field; }

    static void fields(const ShownConflict &self, auto &&visit)
    {
        visit("id", self.id());
        visit("entity", self.conflict.entity);
        visit("field", self.conflict.field);
        visit("about", self.about);
        visit("versions", self.versions);
    }
};

struct ConflictList {
    std::vector<ShownConflict> conflicts;

    static void fields(auto &self, auto &&visit) { visit("conflicts", self.conflicts); }
};

struct ListConflicts {
    ConflictList operator()(Store &store) const;
};

/// Deleting a group takes along what it holds.
struct SettleConflict {
    Conflict conflict;
    size_t version = 0;

    Step step() const { return {Tr::tr("Settle a conflict")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
