#include "core/formats/report/html.h"

#include "core/model/application.h"
#include "core/model/text.h"
#include "core/model/tr.h"

#include <QPointF>

namespace rubricator {

namespace {

QString svgText(double x, double y, const QString &text, const char *attributes = "")
{
    return QString("<text x='%1' y='%2' %3>").arg(x).arg(y).arg(QLatin1String(attributes)) + text.toHtmlEscaped() +
           "</text>";
}

QString svg(int width, int height, const QString &description, const QString &content)
{
    return QString("<svg viewBox='0 0 %1 %2' width='%1' role='img'>").arg(width).arg(height) +
           element("title", description) + content + "</svg>\n";
}

} // namespace

QByteArray pageStart(const QString &title)
{
    return ("<!doctype html><meta charset='utf-8'><meta name='viewport' content='width=device-width'>" +
            element("title", title) + "<style>")
               .toUtf8() +
           resource("style/report.css") + ("</style>" + element("h1", title)).toUtf8();
}

QString element(const char *tag, const QString &text, const char *cssClass)
{
    const QString attribute = *cssClass ? QString(" class='%1'").arg(QLatin1String(cssClass)) : QString();
    return QString("<%1%2>%3</%1>").arg(QLatin1String(tag), attribute, text.toHtmlEscaped());
}

QString tableHtml(const std::vector<QStringList> &rows)
{
    QString html = "<table>";
    for (const QStringList &row : rows) {
        html += "<tr>";
        for (const QString &cell : row)
            html += element(&row == &rows.front() ? "th" : "td", cell);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QString barsSvg(const std::vector<Measure> &measures, const QString &leftName, const QString &rightName)
{
    QString content;
    int y = 0;
    for (const Measure &measure : measures) {
        content += svgText(0, y += 18, measure.name, "class='name'");
        for (const Measure::Bar &bar : measure.bars()) {
            y += 20;
            const QString &side = bar.isLeft ? leftName : rightName;
            content += svgText(0, y, bar.both ? QString() : excerpt(side, 28));
            content += QString("<rect x='190' y='%1' width='%2' height='12' rx='3' class='%3'/>")
                           .arg(y - 11)
                           .arg(bar.length * 220)
                           .arg(bar.isLeft ? u"left" : u"right");
            content += svgText(196 + bar.length * 220, y, bar.text);
        }
        y += 8;
    }
    return measures.empty() ? QString() : svg(470, y, Tr::tr("%1 and %2").arg(leftName, rightName), content);
}

QString scatterSvg(const std::vector<QPointF> &points, const QString &xName, const QString &yName)
{
    double lowest = 0;
    for (const QPointF &point : points)
        lowest = std::min({lowest, point.x(), point.y()});
    const auto across = [&](double value) { return 70 + 340 * (value - lowest) / (1 - lowest); };
    const auto up = [&](double value) { return 420 - across(value); };
    QString content = "<path d='M70 10V350H410M70 350L410 10' class='axis'/>";
    for (const double tick : {lowest, (lowest + 1) / 2, 1.0})
        content += svgText(across(tick), 368, percent(tick), "text-anchor='middle'") +
                   svgText(64, up(tick) + 4, percent(tick), "text-anchor='end'");
    for (const QPointF &point : points)
        content += QString("<circle cx='%1' cy='%2' r='4'/>").arg(across(point.x())).arg(up(point.y()));
    content += svgText(240, 390, xName, "text-anchor='middle' class='name'") +
               svgText(-180, 14, yName, "text-anchor='middle' class='name' transform='rotate(-90)'");
    return svg(440, 400, Tr::tr("%1 against %2").arg(yName, xName), content);
}

} // namespace rubricator
