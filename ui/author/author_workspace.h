#pragma once

#include "core/project/authoring/revisions.h"
#include "ui/session/workspace.h"

class QStackedWidget;

namespace rubricator {

class RubricPane;
class TaskList;
class TaskPane;

/// Tasks, their responses and their rubrics.
class AuthorWorkspace : public Workspace
{
public:
    explicit AuthorWorkspace(Session &session);
    /// The item is a task, a rubric, a criterion or an approval.
    void reveal(qint64 item) override;
    qint64 position() const override { return m_task.value; }

protected:
    void refresh(const Changes &changes) override;

private:
    void showTask(Id<Task> task);
    void addTask();
    BackgroundWork findStaleGrades();

    Id<Task> m_task;
    TaskList *m_list;
    TaskPane *m_taskPane;
    RubricPane *m_rubricPane;
    QStackedWidget *m_middle;
    Reloader m_staleGrades{[this] { return findStaleGrades(); }};
};

} // namespace rubricator
