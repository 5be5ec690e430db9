#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QPushButton;

namespace rubricator {

/// The project's jobs, each with its progress and what can be done with it. Hidden until asked for.
class JobsPanel : public QFrame
{
    Q_OBJECT

public:
    /// `scope` owns the actions that show the panel.
    JobsPanel(Session &session, QWidget *scope);

    /// For the status bar: it sums the jobs up, and opens the panel.
    QPushButton *indicator() const { return m_indicator; }

private:
    class Card;
    void refresh();
    void announce(const Job &job);

    Session &m_session;
    QPushButton *m_indicator;
    QBoxLayout *m_list;
    QWidget *m_none;
    QString m_announced;
    QHash<Id<Job>, Card *> m_cards;
};

} // namespace rubricator
