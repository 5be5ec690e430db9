#pragma once

#include "core/model/codec.h"

namespace rubricator {

struct Message {
    QString role; ///< "user", "assistant" or "system".
    QString content;
    QJsonObject extra;

    bool operator==(const Message &) const = default;
    static void fields(auto &self, auto &&visit)
    {
        visit("role", self.role);
        visit("content", self.content);
        visit("extra", self.extra);
    }
};

/// A named file whose bytes are stored once, under their hash.
struct Attachment {
    QString name;
    QString hash;
    bool picture = false;

    bool operator==(const Attachment &) const = default;
    static void fields(auto &self, auto &&visit)
    {
        visit("name", self.name);
        visit("hash", self.hash);
        visit("picture", self.picture);
    }
};

/// What is asked.
struct Task {
    static constexpr auto entity = "task";
    Id<Task> id;
    QString externalId;
    QString title;
    std::vector<Message> conversation;
    std::vector<Attachment> images;
    QString reference;
    QStringList tags;
    bool archived = false;
    bool neverSend = false; ///< No job shows it, its responses or its rubrics to a model.
    qint64 created = 0;
    QJsonObject extra; ///< Imported fields that have no place here, by format name; kept for export.

    static void fields(auto &self, auto &&visit)
    {
        visit("external_id", self.externalId);
        visit("title", self.title);
        visit("conversation", self.conversation);
        visit("images", self.images);
        visit("reference", self.reference);
        visit("never_send", self.neverSend);
        visit("tags", self.tags);
        visit("archived", self.archived);
        visit("created", self.created);
        visit("extra", self.extra);
    }
};

/// One answer to a task.
struct Response {
    static constexpr auto entity = "response";
    Id<Response> id;
    Id<Task> task;
    QString source; ///< The model or person that answered.
    QString text;
    std::vector<Attachment> files;
    QStringList tags;
    bool archived = false;
    qint64 created = 0;
    QJsonObject extra;

    static void fields(auto &self, auto &&visit)
    {
        visit("task", self.task);
        visit("source", self.source);
        visit("text", self.text);
        visit("files", self.files);
        visit("tags", self.tags);
        visit("archived", self.archived);
        visit("created", self.created);
        visit("extra", self.extra);
    }
};

/// These cover what a rater sees, so a change in one makes earlier verdicts stale.
Digest digestOf(const Task &task);
Digest digestOf(const Response &response);

/// The title, or else the start of the first question.
QString displayTitle(const Task &task);
/// Each turn after its speaker, as one text for a model or a program. The title stands in for a task with no turns.
QString conversationText(const Task &task);

/// The id under which the task is exported and named in `responses` files.
QString outsideId(const Task &task);

QString roleName(const QString &role);

} // namespace rubricator
