#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace rubricator {

/// The app's colours, named by meaning.
struct Theme {
    QColor window, surface, hover, border, edge;
    QColor text, muted, faint;
    QColor accent, onAccent, soft;
    QColor good, goodSoft, bad, badSoft, warn, warnSoft;
};

/// What a badge means. Its words always say so too.
enum class Tone { Neutral, Strong, Good, Bad, Caution };

const Theme &theme();
/// `textSize` is a percentage of the system's. Widgets that exist keep some of their fonts and colours.
void applyTheme(bool dark, int textSize = 100);

/// One of resources/icons, drawn in the theme's colours at any size.
QIcon icon(const QString &name);
void paintIcon(QPainter &painter, const QRect &rect, const QString &name, const QColor &colour);

/// The app's font, scaled.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
/// Whether rows of controls need to give up their spare room.
bool textIsLarge();

} // namespace rubricator
