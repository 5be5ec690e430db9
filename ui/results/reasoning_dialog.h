#pragma once

#include "core/project/designs/training.h"
#include "ui/session/session.h"

namespace rubricator {

/// For reading, editing and writing the reasoning of each training example.
void showReasoning(QWidget *parent, Session &session, std::vector<FlawItem> items);

} // namespace rubricator
