#pragma once

#include "core/project/authoring/revisions.h"
#include "core/project/task_edits.h"
#include "ui/session/session.h"
#include "ui/widgets/text_field.h"

// Pieces that several of Author's panes use.

namespace rubricator {

/// Binds a field to the text of the row `id`. `request` makes the edit that saves what was typed.
template <class Entity, class MakeRequest>
void bindField(TextField *field, Session &session, Id<Entity> id, const QString &text, MakeRequest request)
{
    field->bind(id.value, text, [&session, request](const QString &typed) {
        const Result<> saved = session.project().apply(request(typed));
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
