#pragma once

#include "core/model/task.h"
#include "core/model/tr.h"
#include "core/project/use_case.h"

namespace rubricator {

/// With one empty turn, and no rubric.
struct CreateTask {
    Step step() const { return {Tr::tr("New task")}; }
    Id<Task> operator()(Store &store) const;
};

struct SetTaskText {
    enum Part { Title, Tags, Reference };
    Id<Task> task;
    Part part = Title;
    QString text; ///< As it was typed: tags are separated by commas.

    Step step() const;
    void operator()(Store &store) const;
};

/// The assistant's after the user's, and otherwise the user's.
struct AddTurn {
    Id<Task> task;

    Step step() const { return {Tr::tr("Add a turn")}; }
    void operator()(Store &store) const;
};

struct SetTurnText {
    Id<Task> task;
    size_t turn = 0;
    QString text;

    Step step() const { return {Tr::tr("Edit: %1").arg(Tr::tr("Turn %1").arg(turn + 1))}; }
    void operator()(Store &store) const;
};

struct SetSpeaker {
    Id<Task> task;
    size_t turn = 0;
    QString role;

    Step step() const { return {Tr::tr("Change the speaker")}; }
    void operator()(Store &store) const;
};

struct RemoveTurn {
    Id<Task> task;
    size_t turn = 0;

    Step step() const { return {Tr::tr("Remove a turn")}; }
    void operator()(Store &store) const;
};

/// Files that are read and converted, and ready to be stored.
using PreparedFiles = std::vector<std::pair<Attachment, QByteArray>>;

/// Fails, naming the file, for one that is not an image.
struct ReadImages {
    QStringList paths;

    PreparedFiles operator()(Store &store, Progress &progress) const;
};

struct AddTaskImages {
    Id<Task> task;
    PreparedFiles images;

    Step step() const { return {Tr::tr("Add images")}; }
    void operator()(Store &store) const;
};

struct RemoveTaskImage {
    Id<Task> task;
    Attachment image;

    Step step() const { return {Tr::tr("Remove an image")}; }
    void operator()(Store &store) const;
};

struct TagTasks {
    std::vector<Id<Task>> tasks;
    QStringList added;
    QStringList removed;

    Step step() const { return {Tr::tr("Tag tasks")}; }
    void operator()(Store &store) const;
};

struct ArchiveTasks {
    std::vector<Id<Task>> tasks;
    bool archived = true;

    Step step() const { return {archived ? Tr::tr("Archive") : Tr::tr("Bring back")}; }
    void operator()(Store &store) const;
};

struct MarkedTasks {
    int count = 0;

    static void fields(auto &self, auto &&visit) { visit("marked", self.count); }
};

struct SetNeverSend {
    std::vector<Id<Task>> tasks;
    bool never = true;

    Step step() const { return {never ? Tr::tr("Never send to a model") : Tr::tr("Allow sending to a model")}; }
    MarkedTasks operator()(Store &store) const;
};

struct DeleteTasks {
    std::vector<Id<Task>> tasks;

    Step step() const { return {Tr::tr("Delete tasks")}; }
    void operator()(Store &store) const;
};

struct CreateResponse {
    Id<Task> task;

    Step step() const { return {Tr::tr("New response")}; }
    Id<Response> operator()(Store &store) const;
};

struct SetResponseText {
    enum Part { Source, Tags, Text };
    Id<Response> response;
    Part part = Text;
    QString text; ///< As it was typed. An empty source leaves the one that is there.

    Step step() const;
    void operator()(Store &store) const;
};

struct TagResponses {
    std::vector<Id<Response>> responses;
    QStringList added;
    QStringList removed;

    Step step() const { return {Tr::tr("Tag responses")}; }
    void operator()(Store &store) const;
};

struct ArchiveResponses {
    std::vector<Id<Response>> responses;
    bool archived = true;

    Step step() const { return {archived ? Tr::tr("Archive") : Tr::tr("Bring back")}; }
    void operator()(Store &store) const;
};

struct DeleteResponses {
    std::vector<Id<Response>> responses;

    Step step() const { return {Tr::tr("Delete responses")}; }
    void operator()(Store &store) const;
};

/// Adds and removes tags, keeping the order of those that stay.
void retag(QStringList &tags, const QStringList &added, const QStringList &removed);

} // namespace rubricator
