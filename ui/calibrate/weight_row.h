#pragma once

#include "core/calibrate/weight_model.h"
#include "core/stats/bootstrap.h"

#include <QLabel>
#include <QPaintEvent>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>
#include <QWidget>

namespace rubricator {

/// One weight: its slider and lock, and below them the author's share and the fitted one with its interval.
class WeightRow : public QWidget
{
    Q_OBJECT

public:
    WeightRow(const Weight &weight, double authors);
    /// The slider spans shares from 0 to `most`.
    void display(double share, double maximum);
    void setFitted(std::optional<double> share, const Spread &interval);
    bool isLocked() const { return m_lock->isChecked(); }

signals:
    void moved(double share);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_authors;
    double m_maximum = 1;
    double m_share = 0;
    std::optional<double> m_fitted;
    Spread m_interval;
    QSlider *m_slider;
    QToolButton *m_lock;
    QLabel *m_figures;
    QPushButton *m_take;
};

} // namespace rubricator
