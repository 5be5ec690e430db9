#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

void showReviewerLog(QWidget *parent, Session &session);

} // namespace rubricator
