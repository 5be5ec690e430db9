#include "ui/shell/command_palette.h"

#include "ui/session/workspace.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/item_list.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace rubricator {

namespace {

class CommandPalette : public Dialog
{
public:
    CommandPalette(QWidget *window, const ActionRegistry &actions) : Dialog(window, Tr::tr("Find a command"))
    {
        QSet<QString> listed;
        for (QAction *action : actions.all()) {
            const QString name = commandText(*action).remove(u'…') + keyText(action->shortcut());
            if (action->isEnabled() && action->isVisible() && action->objectName() != u"help.commands" &&
                std::ranges::any_of(scopesOf(*action), &QWidget::isVisible) && !listed.contains(name))
                m_commands.append(action);
            listed.insert(m_commands.contains(action) ? name : QString());
        }
        m_list->setCompact();
        add(m_search);
        add({m_list, 1});
        m_run = setMainButton(Tr::tr("Run"), [this]() -> Result<> {
            // Once the focus is back where the command expects it.
            if (QAction *chosen = m_shown.value(m_list->currentRow()))
                QTimer::singleShot(0, chosen, &QAction::trigger);
            return {};
        });
        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::list);
        connect(m_list, &QAbstractItemView::clicked, m_run, &QPushButton::click);
        resizeWithin({560, 520});
        list();
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
        if (step != 0)
            m_list->choose(m_list->currentRow() + step);
        else
            Dialog::keyPressEvent(event);
    }

private:
    void list()
    {
        const QString typed = m_search->text().simplified();
        m_shown = m_commands;
        m_shown.removeIf([&](const QAction *action) { return !action || !hasAllWords(commandText(*action), typed); });
        std::ranges::stable_partition(m_shown, [&](const QAction *action) {
            return commandText(*action).startsWith(typed, Qt::CaseInsensitive);
        });
        m_list->setRows(
            int(m_shown.size()),
            [this](int index) {
                const QAction *action = m_shown[index];
                return action ? ListRow{.title = commandText(*action), .badge = keyText(action->shortcut())}
                              : ListRow();
            },
            0);
        m_run->setEnabled(!m_shown.isEmpty());
    }

    QList<QPointer<QAction>> m_commands;
    QList<QPointer<QAction>> m_shown;
    QLineEdit *m_search = searchBox(Tr::tr("Type part of a command"));
    ItemList *m_list = withRole(new ItemList(Tr::tr("Commands")), "boxed");
    QPushButton *m_run = nullptr;
};

} // namespace

void showCommandPalette(QWidget *window, const ActionRegistry &actions)
{
    (new CommandPalette(window, actions))->open();
}

} // namespace rubricator
