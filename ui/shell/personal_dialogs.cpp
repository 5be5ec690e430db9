#include "ui/shell/personal_dialogs.h"

#include "ui/session/preferences.h"
#include "ui/widgets/dialog.h"

#include <QLineEdit>

namespace rubricator {

void askForRater(QWidget *parent, const QStringList &known, const std::function<Result<>(const QString &)> &signIn)
{
    auto *dialog = new Dialog(
        parent, Tr::tr("Who is working?"),
        Tr::tr(
            "Your name goes on the rubrics you write and the grades you give. It is stored in the project and on this computer."));
    QComboBox *name = comboBox(Tr::tr("Your name"));
    name->setEditable(true);
    name->setCompleter(nullptr); // "Ann" must not become "Anna"
    name->addItems(known);
    name->setEditText(preferences::raterName());
    name->lineEdit()->setPlaceholderText(Tr::tr("Your name"));
    name->lineEdit()->selectAll();
    dialog->add(name);
    dialog->setMainButton(Tr::tr("Continue"), [name, signIn] {
        return signIn(name->currentText()).map([&] { preferences::setRaterName(name->currentText().simplified()); });
    });
    dialog->open();
}

void showSettingsDialog(QWidget *parent, const ActionRegistry &actions)
{
    auto *dialog = new Dialog(parent, Tr::tr("Settings"));
    QComboBox *appearance = comboBox({});
    appearance->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    appearance->setCurrentIndex(int(preferences::appearance()));
    QObject::connect(appearance, &QComboBox::activated, dialog, [](int index) {
        preferences::setAppearance(Appearance(index));
        applyTheme(Appearance(index));
    });
    const auto shortcutTo = [&](const QString &id) {
        QAction *action = actions.find(id);
        QPushButton *made = button(action->iconText(), [dialog, action] {
            dialog->accept();
            action->trigger();
        });
        made->setEnabled(action->isEnabled());
        return panel(row({made, Stretch()}));
    };
    dialog->add(form({{Tr::tr("Appearance"), appearance},
                      {Tr::tr("Your name"), shortcutTo("rater.switch")},
                      {Tr::tr("Models and keys"), shortcutTo("judge.models")}}));
    if (!actions.find("judge.models")->isEnabled())
        dialog->add(mutedLabel(Tr::tr("Open a project to change your name or set up models.")));
    dialog->open();
}

} // namespace rubricator
