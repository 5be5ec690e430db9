#include "core/project/team/activity.h"

#include "core/project/team/log_text.h"
#include "core/store/history.h"

namespace rubricator {

std::vector<QStringList> ActivityLog::table() const
{
    std::vector<QStringList> rows{{Tr::tr("When"), Tr::tr("Who"), Tr::tr("What"), Tr::tr("On"), Tr::tr("Change")}};
    rows.reserve(edits.size() + 1);
    for (const Entry &edit : edits)
        rows.push_back({edit.when, edit.who, edit.what, edit.on, edit.change});
    return rows;
}

ActivityLog LoadActivity::operator()(Store &store) const
{
    ActivityLog log;
    for (const Activity &each : recentActivity(store, author, limit)) {
        ActivityLog::Entry entry{whenText(each.when), each.who.isEmpty() ? Tr::tr("Command line") : each.who,
                                 each.isUndo ? Tr::tr("Undo or redo: %1").arg(each.what) : each.what};
        const std::vector<LoggedChange> changes = changesOf(store, each.edit, 2);
        if (!changes.empty()) {
            entry.on = excerpt(wordsOfRow(store, changes.front().entity, changes.front().row), 50);
            entry.change = changeText(store, changes.front());
        }
        if (changes.size() > 1)
            entry.change += " …";
        log.edits.push_back(std::move(entry));
    }
    return log;
}

} // namespace rubricator
