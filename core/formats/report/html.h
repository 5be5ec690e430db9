#pragma once

#include "core/compare/biases.h"

namespace rubricator {

// The parts of a self-contained page. Every text that goes in is escaped here.

QByteArray pageStart(const QString &title);
QString element(const char *tag, const QString &text, const char *cssClass = "");
/// The first row is the header.
QString tableHtml(const std::vector<QStringList> &rows);
/// A pair of bars for each measure.
QString barsSvg(const std::vector<Measure> &measures, const QString &leftName, const QString &rightName);
/// Both axes are shares.
QString scatterSvg(const std::vector<QPointF> &points, const QString &xName, const QString &yName);

} // namespace rubricator
