#pragma once

#include "core/model/benchmark_question.h"
#include "ui/canvas/design_view.h"
#include "ui/session/session.h"

#include <QPainter>

namespace rubricator {

/// A design with labelled boxes over it.
class BenchmarkQuestionView : public DesignView
{
public:
    enum Kind { Truth, Guess, Option };

    struct Outlined {
        Region region;
        QString caption;
        Kind kind = Truth;
    };

    explicit BenchmarkQuestionView(Session &session);

    /// Shows the true regions, and `more` on top of them.
    void display(const BenchmarkQuestion &question, const std::vector<Outlined> &more);

protected:
    void paintOverlay(QPainter &painter) override;

private:
    void showPicture();

    Session &m_session;
    DesignLoader *m_loader;
    Id<Design> m_design;
    std::vector<Outlined> m_boxes;
};

} // namespace rubricator
