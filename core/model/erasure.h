#pragma once

#include "core/model/setting.h"
#include "core/model/task.h"

#include <QSet>

namespace rubricator {

/// Enough to know an erased phrase again, but not to read it.
struct Fingerprint {
    int length = 0; ///< Of the phrase as it is compared: see Censor.
    Id<Fingerprint> digest;

    static void fields(auto &self, auto &&visit)
    {
        visit("length", self.length);
        visit("digest", self.digest);
    }
};

/// The record that words, or everything, were taken out of a task. It travels like any row, and is applied to whatever
/// was written without knowing of it, so that no older copy and no late job result brings the words back.
struct Erasure {
    static constexpr auto entity = "erasure";
    static constexpr Policy policy{.assigned = Assigned::Chosen, .bookkeeping = "task phrases imports mark"};

    Id<Erasure> id;
    Id<Task> task;
    std::vector<Fingerprint> phrases; ///< With none, the task is emptied and deleted.
    std::vector<Id<Import>> imports;  ///< Those whose names it covers too: a file may be named after the patient.
    QString mark;                     ///< What stands in the place of a phrase.

    bool isWhole() const { return phrases.empty(); }

    static void fields(auto &self, auto &&visit)
    {
        visit("task", self.task);
        visit("phrases", self.phrases);
        visit("imports", self.imports);
        visit("mark", self.mark);
    }
};

Fingerprint fingerprintOf(const QString &phrase, Id<Erasure> erasure);

/// Puts an erasure's mark in the place of its phrases. It finds them in any letter case, with any spacing, either kind
/// of accent or apostrophe, and behind the backslash escapes of JSON or Python, even several deep.
class Censor
{
public:
    explicit Censor(Erasure erasure) : m_erasure(std::move(erasure)) {}

    QString text(const QString &original);
    /// Of one of our own JSON fields. In what was `imported`, keys and numbers are users' text too.
    QJsonValue json(const QJsonValue &original, bool imported);

    const Erasure &erasure() const { return m_erasure; }
    /// Whether a text so far has held the phrase with this index.
    bool hasFound(size_t phrase) const { return m_found.contains(phrase); }

private:
    Erasure m_erasure;
    QSet<size_t> m_found;
};

} // namespace rubricator
