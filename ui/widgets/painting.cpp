#include "ui/widgets/painting.h"

#include <QCache>
#include <QCoreApplication>
#include <QTextLayout>

namespace rubricator {

namespace {

struct Wrapped {
    QTextLayout layout;
    int height = 0;
};

int layOut(QTextLayout &layout, const QFont &font, QString text, int width)
{
    layout.setCacheEnabled(true);
    layout.setText(text.replace(u'\n', QChar::LineSeparator));
    layout.setFont(font);
    QTextOption option(Qt::AlignLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    layout.beginLayout();
    int height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 40));
        line.setPosition({0, double(height)});
        height += qCeil(line.height());
    }
    layout.endLayout();
    return height;
}

/// A view measures a row several times before it paints it. The reference holds until the next call.
const Wrapped &wrapped(const QFont &font, const QString &text, int width)
{
    static QCache<QString, Wrapped> recent(200);
    [[maybe_unused]] static const bool clearedBeforeTheFontsGo = (qAddPostRoutine([] { recent.clear(); }), true);
    const QString key = font.key() + QString::number(width) + u' ' + text;
    if (!recent.contains(key)) {
        auto *made = new Wrapped;
        made->height = layOut(made->layout, font, text, width);
        recent.insert(key, made);
    }
    return *recent.object(key);
}

} // namespace

int pillHeight()
{
    return QFontMetrics(scaledFont(0.88)).height() + 3;
}

QRect paintPill(QPainter &painter, const QRect &area, const QString &text, const QColor &ink, const QColor &fill,
                Qt::Alignment side)
{
    const QFont font = scaledFont(0.88);
    QRect pill(area.topLeft(),
               QSize(std::min(QFontMetrics(font).horizontalAdvance(text) + 15, area.width()), pillHeight()));
    if (side & Qt::AlignRight)
        pill.moveRight(area.right());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, 5, 5);
    paintElided(painter, pill.adjusted(6, 0, -6, 0), text, font, ink, Qt::AlignHCenter);
    return pill;
}

QRect paintPill(QPainter &painter, const QRect &area, const QString &text, Tone tone, Qt::Alignment side)
{
    const Theme &t = theme();
    const auto [ink, fill] = std::array<std::pair<QColor, QColor>, 5>{
        {{t.muted, t.hover},
         {t.onAccent, t.accent},
         {t.good, t.goodSoft},
         {t.bad, t.badSoft},
         {t.warn, t.warnSoft}}}.at(size_t(tone));
    return paintPill(painter, area, text, ink, fill, side);
}

void paintBar(QPainter &painter, const QRectF &rect, double share, const QColor &fill)
{
    const double radius = std::min(3.0, rect.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().hover);
    painter.drawRoundedRect(rect, radius, radius);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect.topLeft(), QSizeF(rect.width() * std::clamp(share, 0.0, 1.0), rect.height())),
                            radius, radius);
}

void paintRowBackground(QPainter &painter, const QStyleOptionViewItem &option)
{
    if (option.state & QStyle::State_Selected)
        painter.fillRect(option.rect, theme().soft);
    if (option.state & QStyle::State_HasFocus)
        painter.fillRect(QRect(0, option.rect.top(), 3, option.rect.height()), theme().accent);
}

int wrappedHeight(const QFont &font, const QString &text, int width)
{
    return wrapped(font, text, width).height;
}

int paintWrapped(QPainter &painter, const QRect &rect, const QString &text, const QFont &font, const QColor &colour)
{
    const auto &[layout, height] = wrapped(font, text, rect.width());
    painter.setPen(colour);
    layout.draw(&painter, rect.topLeft());
    return height;
}

void paintElided(QPainter &painter, const QRect &rect, const QString &text, const QFont &font, const QColor &colour,
                 Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
}

} // namespace rubricator
