#pragma once

#include <QColor>
#include <QString>

#include <vector>

namespace rubricator {

/// One of AesEval-Bench's twelve ways in which a design can be flawed.
struct Indicator {
    QString key; ///< "layout-balance": the dimension, and then the indicator.
    QString dimension;
    QString name;
    QString flaw;   ///< What the flaw looks like.
    QString virtue; ///< What is true of a design that does not have it.
};

/// In the user's language.
std::vector<Indicator> standardIndicators();

} // namespace rubricator
