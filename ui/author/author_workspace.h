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
    void reveal(const Place &place) override;
    std::optional<Place> place() const override { return TaskInAuthor{m_task}; }

protected:
    void refresh(const Changes &changes) override;

private:
    void revealTask(Id<Task> task);
    void revealRubric(Id<Rubric> id, Id<Criterion> criterion = {});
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
