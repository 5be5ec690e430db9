#pragma once

#include "core/project/analysis/flaw_results.h"
#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

/// Shows the questions with their pictures and votes. A tie among them can be decided.
void browseQuestions(QWidget *parent, Session &session, const QString &title, std::vector<Question> questions);

} // namespace rubricator
