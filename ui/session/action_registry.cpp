#include "ui/session/action_registry.h"

#include "ui/widgets/controls.h"

namespace rubricator {

QAction *ActionRegistry::add(QWidget *scope, const ActionSpec &spec, std::function<void()> act)
{
    auto *action = new QAction(spec.text, scope);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    action->setIconVisibleInMenu(false);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    if (!spec.keys.isEmpty())
        action->setToolTip(
            Tr::tr("%1 (%2)").arg(action->iconText(), spec.keys.front().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, scope, std::move(act));
    scope->addAction(action);
    m_actions[spec.id] = action;
    return action;
}

QAction *ActionRegistry::find(const QString &id) const
{
    const auto found = m_actions.find(id);
    return found == m_actions.end() ? nullptr : found->second.data();
}

void ActionRegistry::trigger(const QString &id) const
{
    if (QAction *action = find(id))
        action->trigger();
}

} // namespace rubricator
