#pragma once

#include "ui/session/session.h"

#include "core/model/rubric.h"
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace rubricator {

/// Which two of a task's rubrics stand side by side. When blind, it shuffles them and asks which is better.
class RubricChooser : public QWidget
{
    Q_OBJECT

public:
    /// Its keys work anywhere in `scope`.
    RubricChooser(Session &session, QWidget *scope);
    /// With no task, the shared rubrics. It keeps to the same rubrics, or else authors, where it can.
    void showTask(Id<Task> task, bool blind);

    /// As they are shown. Both are none unless there are two different ones.
    std::pair<Id<Rubric>, Id<Rubric>> chosen() const;
    /// True while the authors are hidden.
    bool conceals() const { return m_concealed; }
    /// 0 for the left, 1 for the right, or none for a tie.
    void prefer(std::optional<size_t> side);

signals:
    void changed();

private:
    void showNames();

    Session &m_session;
    std::vector<Rubric> m_rubrics;
    std::array<Rubric, 2> m_wanted;
    bool m_blind = false;
    bool m_concealed = false;
    std::array<QComboBox *, 2> m_boxes;
    std::array<QLabel *, 2> m_names;
    std::array<QPushButton *, 3> m_votes{};
    QWidget *m_open;
    QWidget *m_ballot;
};

} // namespace rubricator
