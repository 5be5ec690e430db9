#pragma once

#include "core/model/codec.h"

#include <QDateTime>

namespace rubricator {

/// An automatic copy of a project, in the user's own data folder.
struct Backup {
    enum Reason { Routine, BeforeMerge, BeforeMigration };

    QString path;
    QString project; ///< Where the project was when this was made.
    QDateTime made;
    Reason reason = Routine;
    qint64 bytes = 0;

    static void fields(const Backup &self, auto &&visit)
    {
        visit("path", self.path);
        visit("made", self.made.toString(Qt::ISODate));
        visit("reason", self.reason);
        visit("bytes", self.bytes);
    }
};
constexpr auto keysOf(Backup::Reason)
{
    return std::array{"routine", "merge", "migration"};
}

inline QString displayName(Backup::Reason reason)
{
    return std::array{Tr::tr("While working"), Tr::tr("Before a merge"), Tr::tr("Before an upgrade")}.at(reason);
}

} // namespace rubricator
