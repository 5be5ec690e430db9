#pragma once

#include "core/project/authoring/revisions.h"
#include "core/project/task_edits.h"
#include "ui/session/session.h"
#include "ui/widgets/text_field.h"

// Pieces that several of Author's panes use.

namespace rubricator {

/// Binds a field to part of a task or a response, with each stretch of typing as one undo step.
template <class T>
void bindField(TextField *field, Session &session, Id<T> id, const QString &text,
               const std::function<void(T &, const QString &)> &set)
{
    field->bind(id.value, text, [field, &session, id, set](const QString &typed) {
        const Step step{Tr::tr("Edit: %1").arg(field->accessibleName())};
        const Result<> saved = modify<T>(session.project(), step, {id}, [&](T &value) { set(value, typed); });
        return (!saved && saved.error().kind == Error::NotFound) || session.check(saved);
    });
}

/// Asks for tags to add and to remove.
void askForTags(QWidget *parent, const QString &title,
                const std::function<Result<>(const QStringList &added, const QStringList &removed)> &apply);

/// Offers "Same meaning, keep the grades" for those of `rows` that were reworded, and hides the bar when none was.
void offerToKeepGrades(MessageBar &bar, Session &session, const QHash<qint64, Rewording> &rewordings,
                       const std::vector<qint64> &rows);

} // namespace rubricator
