#pragma once

#include "core/project/authoring/attachments.h"
#include "ui/session/loader.h"

#include <QImage>
#include <QTextBrowser>

namespace rubricator {

/// A task's conversation and a response to it, for reading. Images and files are loaded in the background.
class ReadingPane : public QTextBrowser
{
public:
    explicit ReadingPane(Project &project);

    /// `heading` stands above the response; its source is never shown otherwise.
    void display(const Task &task, const Response &response, const QString &heading);
    void displayNothing();
    /// Shows just one of the response's files, or with a negative index the first few.
    void showFile(int index);

protected:
    void changeEvent(QEvent *event) override;

private:
    void render();
    void loadFiles();
    std::vector<Attachment> shownFiles() const;
    void addFiles(QTextCursor &cursor, const std::vector<Attachment> &files);

    Task m_task;
    Response m_response;
    QString m_heading;
    int m_file = -1;
    QHash<QString, ShownFile> m_loaded;
    Loader m_loading;
};

} // namespace rubricator
