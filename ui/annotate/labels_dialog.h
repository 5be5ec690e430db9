#pragma once

#include "core/project/designs/label_edits.h"
#include "ui/session/session.h"
#include "ui/widgets/dialog.h"

namespace rubricator {

class ItemList;
class TextField;

/// Edits the project's set of labels. Each change is saved as it is made.
class LabelsDialog : public Dialog
{
public:
    LabelsDialog(QWidget *parent, Session &session);

private:
    void load();
    void showLabel();
    void bind(TextField *field, EditLabel::Part part, const QString &text);
    bool edit(const EditLabel &request);

    void askForSet();
    bool report(const Result<> &result);

    Session &m_session;
    std::vector<Label> m_labels;
    Label m_current;
    ItemList *m_list;
    TextField *m_name;
    TextField *m_group;
    TextField *m_explanation;
    QComboBox *m_key;
    QPushButton *m_colour;
    QWidget *m_editor;
};

} // namespace rubricator
