#pragma once

#include "ui/session/session.h"
#include "ui/widgets/controls.h"

namespace rubricator {

/// The heading of a card, with a button that saves the card's chart as a picture, below the card's own sentences.
QBoxLayout *chartHeading(Session &session, QLabel *title, QWidget *chart);
QBoxLayout *chartHeading(Session &session, const QString &title, QWidget *chart);

} // namespace rubricator
