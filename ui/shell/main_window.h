#pragma once

#include "ui/session/session.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>

namespace rubricator {

class ProjectView;

/// Shows the welcome page or one project, and moves between them.
class MainWindow : public QMainWindow
{
public:
    MainWindow();
    ~MainWindow() override;

    void openProject(const QString &path);
    /// Projects are merged into the one that is open, or else opened. Other files are imported, into a new project if
    /// need be.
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

    void merge(const QStringList &paths);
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
