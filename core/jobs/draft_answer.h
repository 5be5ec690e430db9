#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// The form in which a model writes a rubric. With `tags`, it gives each criterion those that fit.
struct DraftForm {
    bool tree = false;
    QStringList tags;

    QString description() const;
    QByteArray schema() const;
    /// The criteria have fresh ids, and no rubric yet. Throws, naming the fault, unless it is a rubric of this form.
    FullRubric read(const QString &answer) const;
};

} // namespace rubricator
