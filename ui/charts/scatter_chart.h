#pragma once

#include "core/stats/correlation.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

#include <QLineF>
#include <functional>

namespace rubricator {

/// Points on two axes. The arrow keys go through them from the one furthest off the trend; Enter or a click opens one.
class ScatterChart : public QWidget
{
    Q_OBJECT

public:
    struct Axis {
        QString name;
        bool isShare = true;
    };

    explicit ScatterChart(const QString &accessibleName);
    void setPoints(std::vector<QPointF> points, const Axis &across, const Axis &up);
    QSize sizeHint() const override { return {360, 280}; }
    /// For a point's tooltip.
    std::function<QString(int point)> describe;

signals:
    void opened(int point);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF plot() const;
    /// `area` is plot(), which measures text and is too slow to call for each point.
    QPointF placed(QPointF point, const QRectF &area) const;
    void paintAxes(QPainter &painter) const;
    void paintDots(QPainter &painter, const QRectF &area) const;
    QLineF trendLine() const;
    void highlight(int point);

    std::vector<QPointF> m_points;
    Trend m_trend;
    Axis m_across;
    Axis m_up;
    QRectF m_range;
    int m_current = -1;
};

} // namespace rubricator
