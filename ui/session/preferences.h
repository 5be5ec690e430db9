#pragma once

#include "ui/widgets/theme.h"

#include <QStringList>

/// What belongs to this user on this computer rather than to a project.
namespace rubricator::preferences {

QString raterName();
void setRaterName(const QString &name);

Appearance appearance();
void setAppearance(Appearance appearance);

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
