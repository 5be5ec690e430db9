#pragma once

#include "core/jobs/prompt_parts.h"
#include "core/model/verdict.h"

namespace rubricator {

/// The text of a file or a PDF, as people and judges are shown it.
QString readableText(const QByteArray &bytes);

/// A task and a response, ready to be put before a judge with any question.
class JudgeContext
{
public:
    struct View {
        PromptParts promptParts;
        size_t sharedParts = 0; ///< Those that are the same for every question.
        QStringList files;      ///< That the judge is shown, in whole or in part.
    };

    /// `room` is in tokens. Throws when that leaves none for the response's files.
    JudgeContext(Store &store, const Task &task, const Response &response, qint64 room, bool withReference);
    /// A response to nothing.
    explicit JudgeContext(const QString &text) : m_promptParts(PromptParts::fencing({text})), m_room(0)
    {
        m_promptParts.add("response", text);
    }

    /// With every file if they all fit, and otherwise with the passages that have most to do with the question.
    View viewFor(const QString &question) const;
    qsizetype bytesHeld() const { return m_bytes; }

    Judged seen;

private:
    /// A stretch of a file's text, or a picture.
    struct Passage {
        QString file;
        Prompt::Part content;
        qint64 tokens = 0;
        QHash<QString, int> terms;
    };

    void addFile(const Attachment &file, const QByteArray &bytes);
    std::vector<bool> choose(const QString &question) const;

    PromptParts m_promptParts;
    std::vector<Passage> m_passages;
    QHash<QString, int> m_holders; ///< How many passages have each term.
    qint64 m_room;
    qsizetype m_bytes = 0;
    bool m_allFit = true;
};

} // namespace rubricator
