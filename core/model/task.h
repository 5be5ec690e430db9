#pragma once

#include "core/model/codec.h"

namespace rubricator {

struct Rubric;

struct ToolCall {
    QString id;
    QString name;
    QString arguments; ///< As the model wrote them, which need not be valid JSON.

    bool operator==(const ToolCall &) const = default;
    static void fields(auto &self, auto &&visit)
    {
        visit("id", self.id);
        visit("name", self.name);
        visit("arguments", self.arguments);
    }
};

struct Message {
    QString role; ///< "user", "assistant", "system" or "tool".
    QString content;
    QJsonObject extra;
    std::vector<ToolCall> toolCalls;
    QString toolCallId; ///< The call that a tool's turn answers.
    QString reasoning;

    bool operator==(const Message &) const = default;
    static void fields(auto &self, auto &&visit)
    {
        visit("role", self.role);
        visit("content", self.content);
        visit("extra", self.extra);
        visitUnlessEmpty(visit, "tool_calls", self.toolCalls);
        visitUnlessEmpty(visit, "tool_call_id", self.toolCallId);
        visitUnlessEmpty(visit, "reasoning", self.reasoning);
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
    static constexpr Policy policy{.content = true,
                                   .assigned = Assigned::Chosen,
                                   .plain = "never_send archived final_rubric",
                                   .bookkeeping = "created",
                                   .privateText = "external_id title conversation images reference tags extra",
                                   .files = "images",
                                   .withheld = "extra created"};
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
    QJsonObject extra;      ///< Imported fields that have no place here, by format name; kept for export.
    Id<Rubric> finalRubric; ///< The one of its rubrics that counts, if that has been chosen.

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
        visit("final_rubric", self.finalRubric);
    }
};

/// One answer to a task.
struct Response {
    static constexpr auto entity = "response";
    static constexpr Policy policy{.parent = "task",
                                   .content = true,
                                   .assigned = Assigned::WithParent,
                                   .plain = "archived",
                                   .bookkeeping = "created",
                                   .privateText = "source text turns reasoning files tags extra",
                                   .files = "files",
                                   .withheld = "source tags extra created sample"};
    Id<Response> id;
    Id<Task> task;
    QString source; ///< The model or person that answered.
    QString text;
    std::vector<Attachment> files;
    QStringList tags;
    bool archived = false;
    qint64 created = 0;
    QJsonObject extra;
    std::vector<Message> turns; ///< An agent's steps ahead of its answer.
    QString reasoning;          ///< A model's thinking, which is not judged.
    int sample = 0;             ///< Tells apart a source's answers to one task, which may be equal.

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
        visit("turns", self.turns);
        visit("reasoning", self.reasoning);
        visit("sample", self.sample);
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
