#pragma once

#include "core/project/analysis/reweighting.h"
#include "ui/session/session.h"

#include <QWidget>

namespace rubricator {

/// Shows what the plan changes and what rounding costs, and applies it.
void askToApply(QWidget *parent, Session &session, const Reweighting &plan);

} // namespace rubricator
