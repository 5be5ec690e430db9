#pragma once

#include "ui/session/session.h"

namespace rubricator {

void showBenchmarkDialog(QWidget *parent, Session &session);
void showLabelDialog(QWidget *parent, Session &session);
void showReasonDialog(QWidget *parent, Session &session);

} // namespace rubricator
