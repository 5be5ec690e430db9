#pragma once

#include "ui/session/session.h"

#include <QMainWindow>

namespace rubricator {

class ProjectView;

/// Shows the welcome page or one project, and moves between them.
class MainWindow : public QMainWindow
{
public:
    MainWindow();
    ~MainWindow() override;

    void openProject(const QString &path);
    /// Opens a project among the paths, or else imports them, into a new project if none is open.
    void openOrImport(const QStringList &paths);

    ActionRegistry &registry() { return m_actions; }
    MessageBar &messages() { return *m_messages; }
    /// Null on the welcome page.
    Session *session();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void addMenus();
    void updateActions();
    void createProject(const QString &suggestedName, const std::function<void()> &then);
    void openDemo();
    void import(const ImportOptions &options);
    void adopt(Result<std::unique_ptr<Project>> opened, const std::function<void()> &then = {});
    void showProject(std::unique_ptr<Project> project);
    void showWelcome();
    void replaceContent(QWidget *content);
    bool mayLeaveProject();
    void replay(bool undoing);

    ActionRegistry m_actions;
    KeyVault m_vault;
    MessageBar *m_messages;
    QBoxLayout *m_layout;
    QWidget *m_content = nullptr;
    ProjectView *m_view = nullptr;
    QMenu *m_viewMenu = nullptr;
    QList<QAction *> m_projectActions;
};

} // namespace rubricator
