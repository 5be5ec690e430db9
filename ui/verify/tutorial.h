#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// A good and a flawed example of each indicator, made from the demo's posters.
void showTutorial(QWidget *parent, Session &session);

} // namespace rubricator
