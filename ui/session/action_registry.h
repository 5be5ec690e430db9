#pragma once

#include <QAction>
#include <QPointer>

#include <functional>
#include <map>

namespace rubricator {

struct ActionSpec {
    QString id; ///< Stable: "criterion.indent".
    QString text;
    QList<QKeySequence> keys;
    QString icon;
};

/// Every command of the window by id. Menus, buttons and keys all trigger these.
class ActionRegistry
{
public:
    /// The keys work while the focus is inside `scope`, which owns the action.
    QAction *add(QWidget *scope, const ActionSpec &spec, std::function<void()> act);
    /// Null when its scope does not exist.
    QAction *find(const QString &id) const;
    void trigger(const QString &id) const;

private:
    std::map<QString, QPointer<QAction>> m_actions;
};

/// Keys by their portable names: keys("Return", "Enter").
QList<QKeySequence> keys(const auto &...names)
{
    return {QKeySequence(QString(names))...};
}

} // namespace rubricator
