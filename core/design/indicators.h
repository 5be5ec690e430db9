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

/// In the user's language, or in the English that models are given.
std::vector<Indicator> standardIndicators(bool inEnglish = false);

} // namespace rubricator
