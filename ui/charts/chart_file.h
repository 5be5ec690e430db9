#pragma once

#include <QWidget>

namespace rubricator {

/// Writes the whole chart, rows out of view too, below its title and caption: as SVG if the path ends so, and otherwise
/// as PNG at twice its size. Throws.
void saveChart(QWidget &chart, const QString &title, const QString &caption, const QString &path);

} // namespace rubricator
