#include "ui/session/import_review.h"

#include "core/project/annotating.h"
#include "ui/widgets/dialog.h"

#include <QPlainTextEdit>

namespace rubricator {

void reviewImport(QWidget *parent, Session &session, const StagedImport &staged, const std::function<void()> &publish,
                  const std::function<void(const QHash<QString, QString> &)> &again)
{
    auto *dialog = new Dialog(parent, Tr::tr("Before this is imported"),
                              Tr::tr("The files hold %1.").arg(describe(staged.census)));
    const std::vector<Label> known = session.read(labelsOf);
    std::vector<std::pair<QString, QWidget *>> choices;
    for (const QString &name : staged.newLabels) {
        QComboBox *choice = comboBox({});
        choice->addItem(Tr::tr("Add it as a new label"));
        for (const Label &label : known)
            choice->addItem(Tr::tr("Read it as “%1”").arg(label.name), label.key);
        choice->addItem(Tr::tr("Leave its boxes out"), QLatin1String(""));
        choices.emplace_back(name, choice);
    }
    if (!choices.empty()) {
        dialog->add(sectionLabel(Tr::tr("Labels that this project does not have")));
        QWidget *list = scrolling(column({form(choices), Stretch()}, 0, {0, 0, 4, 0}), "");
        list->setFixedHeight(int(std::min<size_t>(choices.size(), 7)) * (dialog->fontMetrics().height() + 19));
        dialog->add(list);
    }
    if (!staged.missingImages.isEmpty()) {
        dialog->add(sectionLabel(
            Tr::tr("%Ln image(s) missing or unreadable. Boxes are kept, and importing the image later fills it in.",
                   nullptr, int(staged.missingImages.size()))));
        auto *missing = named(new QPlainTextEdit(staged.missingImages.join(u'\n')), Tr::tr("Missing images"));
        missing->setReadOnly(true);
        missing->setMaximumHeight(130);
        dialog->add(missing);
    }
    dialog
        ->setMainButton(staged.missingImages.isEmpty() ? Tr::tr("Import") : Tr::tr("Go on without them"),
                        [choices, publish, again]() -> Result<> {
                            QHash<QString, QString> map;
                            for (const auto &[name, choice] : choices) {
                                if (const QVariant ours = static_cast<QComboBox *>(choice)->currentData();
                                    ours.isValid())
                                    map.insert(name, ours.toString());
                            }
                            map.isEmpty() ? publish() : again(map);
                            return {};
                        })
        ->setFocus();
    dialog->open();
}

} // namespace rubricator
