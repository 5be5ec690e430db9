#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

void showJudgeDialog(QWidget *parent, Session &session);
void showRespondDialog(QWidget *parent, Session &session);

} // namespace rubricator
