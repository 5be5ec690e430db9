#pragma once

#include "core/project/grading/grading.h"
#include "ui/session/action_registry.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace rubricator {

class TextField;

/// The answers that the current question takes, each with its key, and the rater's note.
class AnswerPanel : public QFrame
{
    Q_OBJECT

public:
    using AddAction = std::function<void(const ActionSpec &, const std::function<void()> &)>;

    AnswerPanel(const QString &notePlaceholder, const QString &hints);
    /// Hands `add` an action for each of the panel's keys. Their ids lack a prefix.
    static void addKeys(const AddAction &add, AnswerPanel *panel);
    /// What others answered; for reviewers.
    void setOthers(const QString &text);

    /// With no criterion, it asks for the overall rating. `level` is the answer given so far.
    void ask(const Criterion *criterion, Answer answer, double level);
    /// Does what the button with this key does, if there is one.
    void press(QChar key);
    TextField *note() const { return m_note; }

signals:
    void answered(rubricator::Answer answer, double level);

private:
    struct Choice {
        QChar key;
        QString text;
        Answer answer = Answer::Level;
        double level = 0;

        bool operator==(const Choice &) const = default;
    };
    static std::vector<Choice> choicesFor(const Criterion *criterion);
    void makeButtons(bool overall);

    std::vector<Choice> m_choices;
    std::vector<QPushButton *> m_buttons;
    QLabel *m_prompt;
    QLabel *m_help;
    QLabel *m_others;
    QBoxLayout *m_buttonArea;
    TextField *m_note;
};

} // namespace rubricator
