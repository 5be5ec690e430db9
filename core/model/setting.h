#pragma once

#include "core/model/codec.h"

namespace rubricator {

/// A value that belongs to the project as a whole.
struct Setting {
    static constexpr auto entity = "setting";
    static constexpr Policy policy{.assigned = Assigned::Chosen, .plain = "value", .bookkeeping = "key"};
    static constexpr auto projectId = u"project_id"; ///< The same in every copy of a project.
    static constexpr auto notice = u"notice";        ///< Shown whenever the project is opened.
    static constexpr auto assignee = u"assignee";    ///< Makes the file one person's assignment. It is never merged.
    static constexpr auto draftGuidelines = u"draft_guidelines";
    Id<Setting> id;
    QString key;
    QString value;

    static Id<Setting> idOf(QStringView name) { return Hasher().add(name).id<Setting>(); }
    static void fields(auto &self, auto &&visit)
    {
        visit("key", self.key);
        visit("value", self.value);
    }
};

/// The rows of one import. They stay hidden while it is pending, and again once it is deleted.
struct Import {
    static constexpr auto entity = "batch";
    static constexpr Policy policy{.bookkeeping = "created rows pending", .privateText = "name"};
    Id<Import> id;
    QString name;
    qint64 created = 0;
    qint64 rows = 0;
    bool pending = false;

    static void fields(auto &self, auto &&visit)
    {
        visit("name", self.name);
        visit("created", self.created);
        visit("rows", self.rows);
        visit("pending", self.pending);
    }
};

} // namespace rubricator
