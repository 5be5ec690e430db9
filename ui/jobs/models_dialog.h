#pragma once

#include "core/model/job.h"
#include "ui/session/session.h"
#include "ui/widgets/dialog.h"

class QLineEdit;
class QSpinBox;

namespace rubricator {

/// Sets up the project's model profiles, and their keys on this computer.
class ModelsDialog : public Dialog
{
public:
    ModelsDialog(QWidget *parent, Session &session);

private:
    void listProfiles();
    void showProfile();
    /// Throws, naming the field, when what is typed is not usable.
    Profile typedProfile() const;
    void test();
    Result<> save();

    Session &m_session;
    std::vector<Profile> m_profiles; ///< The last is a new one.
    QComboBox *m_which;
    QComboBox *m_preset;
    QLineEdit *m_address;
    QLineEdit *m_model;
    QLineEdit *m_key;
    QLineEdit *m_name;
    QComboBox *m_shape;
    QSpinBox *m_concurrency;
    QLineEdit *m_temperature;
    QLineEdit *m_maxTokens;
    QLineEdit *m_priceIn;
    QLineEdit *m_priceOut;
    QPushButton *m_test;
    QPushButton *m_remove;
};

} // namespace rubricator
