#pragma once

#include "core/jobs/material.h"
#include "core/model/rubric.h"
#include "core/providers/call.h"
#include "core/store/store.h"

namespace rubricator {

/// The text of a file or a PDF, as people and judges are shown it.
QString readableText(const QByteArray &bytes);

/// Throws when the response's files are more than a call can carry.
Material judgedMaterial(Store &store, const Task &task, const Response &response);

/// The judge is never told the weight: it says only whether the statement is true.
Prompt criterionPrompt(const Material &material, const Criterion &criterion, const QStringList &ancestors);

/// The level and the explanation. Throws on anything but a clear answer.
std::pair<double, QString> readCriterionAnswer(const QString &answer, const Criterion &criterion);

/// Changes whenever the wording of the prompt does.
QString judgePromptVersion();

} // namespace rubricator
