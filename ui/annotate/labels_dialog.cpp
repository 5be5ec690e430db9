#include "ui/annotate/labels_dialog.h"

#include "core/design/labels.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/text_field.h"

#include <QColorDialog>
#include <QPlainTextEdit>

namespace rubricator {

LabelsDialog::LabelsDialog(QWidget *parent, Session &session)
    : Dialog(
          parent, Tr::tr("Labels"),
          Tr::tr(
              "Renaming a label keeps its boxes. Deleting one takes its boxes and answers with it, until you undo.")),
      m_session(session), m_list(withRole(new ItemList(Tr::tr("All labels")), "boxed")),
      m_name(new TextField({}, TextField::OneLine)), m_group(new TextField({}, TextField::OneLine, Tr::tr("Optional"))),
      m_explanation(new TextField({}, TextField::ManyLines, Tr::tr("What this flaw looks like"))), m_key(comboBox({}))
{
    m_name->isWhole = [](const QString &text) { return !text.trimmed().isEmpty(); };
    m_explanation->setMinimumLines(3);
    m_key->addItem(Tr::tr("No key"));
    for (const QChar key : freeLabelKeys())
        m_key->addItem(key, QString(key));
    m_colour = button(Tr::tr("Choose…"), [this] {
        auto *picker = new QColorDialog(QColor(m_current.colour), this);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::colorSelected, this,
                [this](const QColor &colour) { edit({m_current.id, EditLabel::Colour, colour.name()}); });
        picker->open();
    });
    QPushButton *remove =
        button(Tr::tr("Delete this label"), [this] { report(m_session.project().apply(DeleteLabel{m_current.id})); });
    m_editor = panel(column({form({{Tr::tr("Name"), m_name},
                                   {Tr::tr("Dimension"), m_group},
                                   {Tr::tr("Explanation"), m_explanation},
                                   {Tr::tr("Key"), m_key},
                                   {Tr::tr("Colour"), m_colour}}),
                             Stretch(), row({Stretch(), remove})}));
    add({row({{m_list, 1}, {m_editor, 1}}, 16), 1});
    addSideButton(button(Tr::tr("Use my own list…"), [this] { askForSet(); }));
    addSideButton(button(Tr::tr("Add a label…"), [this] {
        askForText(this, Tr::tr("Name of the new label"), {}, {}, Tr::tr("Add"), [this](const QString &name) {
            return m_session.project().apply(AddLabel{name}).map([this](Id<Label>) {
                m_list->choose(m_list->count() - 1);
            });
        });
    }));
    resize(780, 540);

    connect(m_list, &ItemList::chosen, this, &LabelsDialog::showLabel);
    connect(m_key, &QComboBox::activated, this, [this] {
        if (!edit({m_current.id, EditLabel::Shortcut, m_key->currentData().toString()}))
            showLabel();
    });
    connect(&session.project(), &Project::changed, this, [this](const Changes &changes) {
        if (changes.touches<Label>())
            load();
    });
    load();
}

bool LabelsDialog::report(const Result<> &result)
{
    if (result)
        messages().hide();
    else
        messages().post(MessageBar::Failure, result.error().message);
    return result.has_value();
}

bool LabelsDialog::edit(const EditLabel &request)
{
    return report(m_session.project().apply(request));
}

void LabelsDialog::bind(TextField *field, EditLabel::Part part, const QString &text)
{
    field->bind(m_current.id.value, text, [this, id = m_current.id, part](const QString &typed) {
        edit({id, part, typed});
        return true; // a refused name is explained and dropped
    });
}

void LabelsDialog::load()
{
    m_labels = m_session.read(ListLabels());
    m_list->setRows(
        int(m_labels.size()),
        [this](int index) {
            const Label &label = m_labels[size_t(index)];
            return ListRow{.title = label.name,
                           .detail = label.explanation,
                           .colour = QColor(label.colour),
                           .key = label.shortcut};
        },
        std::min(std::max(m_list->currentRow(), 0), int(m_labels.size()) - 1));
    showLabel();
}

void LabelsDialog::showLabel()
{
    m_current = m_list->currentRow() < 0 ? Label() : m_labels[size_t(m_list->currentRow())];
    m_editor->setEnabled(bool(m_current.id));
    bind(m_name, EditLabel::Name, m_current.name);
    bind(m_group, EditLabel::Group, m_current.group);
    bind(m_explanation, EditLabel::Explanation, m_current.explanation);
    m_key->setCurrentIndex(std::max(0, m_key->findData(m_current.shortcut)));
    QPixmap swatch(32, 32);
    swatch.fill(QColor(m_current.colour));
    m_colour->setIcon(swatch);
}

void LabelsDialog::askForSet()
{
    auto *dialog = new Dialog(
        this, Tr::tr("Use my own list"),
        Tr::tr(
            "Type or paste one label a line, with its explanation after a colon if you like. They replace the labels that nobody has used yet."));
    auto *lines = named(new QPlainTextEdit, Tr::tr("Labels, one a line"));
    lines->setTabChangesFocus(true);
    dialog->add({lines, 1});
    dialog->setMainButton(Tr::tr("Use these"),
                          [this, lines] { return m_session.project().apply(ReplaceLabels{lines->toPlainText()}); });
    dialog->open();
}

} // namespace rubricator
