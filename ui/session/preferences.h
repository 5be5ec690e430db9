#pragma once

#include <QKeySequence>
#include <QVariantMap>

#include <optional>

#include <QStringList>

/// What belongs to this user on this computer rather than to a project.
namespace rubricator::preferences {

QString raterName();
void setRaterName(const QString &name);

struct Look {
    enum Appearance { System, Light, Dark };

    Appearance appearance = System;
    int textSize = 100; ///< A percentage.
    QString language;   ///< Empty for the system's.
    bool operator==(const Look &) const = default;
};

Look look();
void setLook(const Look &look);

/// The key chosen for an action in place of its usual ones. An empty one stands for no key.
std::optional<QKeySequence> key(const QString &action);
void setKey(const QString &action, const std::optional<QKeySequence> &key);
void resetKeys();

/// The state of a splitter, whichever project it shows.
QByteArray panes(const QString &splitter);
void setPanes(const QString &splitter, const QByteArray &state);
/// Where the user was in one of the recent projects.
QVariantMap positionIn(const QString &project);
void setPositionIn(const QString &project, const QVariantMap &position);

/// Those that still exist, the latest first.
QStringList recentProjects();
void addRecentProject(const QString &path);

/// True the first time that it is asked about this, and never again.
bool takeFirstTime(const QString &what);

bool allowsPlainHttp(const QString &host);
void allowPlainHttp(const QString &host);
QByteArray windowGeometry();
void setWindowGeometry(const QByteArray &geometry);

} // namespace rubricator::preferences
