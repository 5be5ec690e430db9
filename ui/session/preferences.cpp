#include "ui/session/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace rubricator::preferences {

QString raterName()
{
    return QSettings().value("rater").toString();
}

void setRaterName(const QString &name)
{
    QSettings().setValue("rater", name);
}

Look look()
{
    const QSettings settings;
    return {Look::Appearance(std::clamp(settings.value("appearance").toInt(), 0, int(Look::Dark))),
            std::clamp(settings.value("textSize", 100).toInt(), 50, 300), settings.value("language").toString()};
}

void setLook(const Look &look)
{
    QSettings settings;
    settings.setValue("appearance", int(look.appearance));
    settings.setValue("textSize", look.textSize);
    settings.setValue("language", look.language);
}

std::optional<QKeySequence> key(const QString &action)
{
    const QVariant chosen = QSettings().value("keys/" + action);
    return chosen.isValid() ? std::optional(QKeySequence::fromString(chosen.toString())) : std::nullopt;
}

void setKey(const QString &action, const std::optional<QKeySequence> &key)
{
    if (key)
        QSettings().setValue("keys/" + action, key->toString());
    else
        QSettings().remove("keys/" + action);
}

void resetKeys()
{
    QSettings().remove("keys");
}

QByteArray panes(const QString &splitter)
{
    return QSettings().value("panes/" + splitter).toByteArray();
}

void setPanes(const QString &splitter, const QByteArray &state)
{
    QSettings().setValue("panes/" + splitter, state);
}

QVariantMap positionIn(const QString &project)
{
    return QSettings().value("positions").toMap().value(project).toMap();
}

void setPositionIn(const QString &project, const QVariantMap &position)
{
    QVariantMap positions = QSettings().value("positions").toMap();
    positions.insert(project, position);
    positions.removeIf(
        [recent = recentProjects()](const QVariantMap::iterator &each) { return !recent.contains(each.key()); });
    QSettings().setValue("positions", positions);
}

QStringList recentProjects()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentProject(const QString &path)
{
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 6));
}

bool takeFirstTime(const QString &what)
{
    QSettings settings;
    const bool first = !settings.contains("seen/" + what);
    settings.setValue("seen/" + what, true);
    return first;
}

bool allowsPlainHttp(const QString &host)
{
    return QSettings().value("plainHttp").toStringList().contains(host);
}

void allowPlainHttp(const QString &host)
{
    QSettings().setValue("plainHttp", QSettings().value("plainHttp").toStringList() << host);
}

QByteArray windowGeometry()
{
    return QSettings().value("geometry").toByteArray();
}

void setWindowGeometry(const QByteArray &geometry)
{
    QSettings().setValue("geometry", geometry);
}

} // namespace rubricator::preferences
