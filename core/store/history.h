#pragma once

#include "core/store/store.h"

#include <QVariant>

namespace rubricator {

/// One entry of the change log, as people read it.
struct Activity {
    Id<Edit> edit;
    QString who;
    qint64 when = 0;
    QString what;
    bool isUndo = false;
};

struct LoggedChange {
    QString entity;
    qint64 row = 0;
    QString field;
    QVariant old;
    QVariant now;
};

/// The edits that changed a setting whose key starts so, the newest first.
std::vector<Activity> settingHistory(Store &store, const QString &keyStart);
/// One person's edits or everyone's, the newest first.
std::vector<Activity> recentActivity(Store &store, Id<Rater> author, int limit);
/// The first few fields that the edit gave another value.
std::vector<LoggedChange> changesOf(Store &store, Id<Edit> edit, int limit);
/// The words by which a row is known, deleted or not: a criterion's, or those of the task or design that it is about.
QString wordsOfRow(Store &store, const QString &entity, qint64 row);

} // namespace rubricator
