#pragma once

#include "core/model/design.h"

namespace rubricator {

enum class Severity { Mild, Medium, Strong };
constexpr auto keysOf(Severity)
{
    return std::array{"mild", "medium", "strong"};
}

/// A rectangle in canvas pixels.
struct Region {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    static Region of(const QRectF &rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }
    QRectF rect() const { return {left, top, width, height}; }
    static void fields(auto &self, auto &&visit)
    {
        visit("left", self.left);
        visit("top", self.top);
        visit("width", self.width);
        visit("height", self.height);
    }
};

/// What a perturbation did to one element. Pixels change only inside `before` and `after`.
struct ElementChange {
    int element = 0; ///< Its place in the source design.
    QString attribute;
    QString from;
    QString to;
    Region before;
    Region after;

    static void fields(auto &self, auto &&visit)
    {
        visit("element", self.element);
        visit("attribute", self.attribute);
        visit("from", self.from);
        visit("to", self.to);
        visit("before", self.before);
        visit("after", self.after);
    }
};

/// One question for Verify: does `design` have the flaw `label`? With no operator, it is an untouched control.
struct Perturbation {
    static constexpr auto entity = "perturbation";
    static constexpr Policy policy{
        .parent = "design", .plain = "baseline label operator severity seed", .privateText = "changes"};
    Id<Perturbation> id;
    Id<Design> design;
    Id<Design> baseline; ///< What it differs from: the source, or a copy of that with its text redrawn alike.
    Id<Label> label;
    QString operation;
    Severity severity = Severity::Medium;
    qint64 seed = 0;
    std::vector<ElementChange> changes;

    bool isControl() const { return operation.isEmpty(); }
    static void fields(auto &self, auto &&visit)
    {
        visit("design", self.design);
        visit("baseline", self.baseline);
        visit("label", self.label);
        visit("operator", self.operation);
        visit("severity", self.severity);
        visit("seed", self.seed);
        visit("changes", self.changes);
    }
};

/// A reviewer's decision on a label of a design. It outweighs the votes, which stay as they are.
struct FlawAdjudication {
    static constexpr auto entity = "ruling";
    static constexpr Policy policy{
        .parent = "design", .bookkeeping = "label rater", .together = "answer rater", .credit = "rater"};
    Id<FlawAdjudication> id;
    Id<Design> design;
    Id<Label> label;
    Id<Rater> rater;
    Flaw answer = Flaw::No;

    static Id<FlawAdjudication> idOf(Id<Design> on, Id<Label> about)
    {
        return Hasher().add(u"ruling").add(on).add(about).id<FlawAdjudication>();
    }
    static void fields(auto &self, auto &&visit)
    {
        visit("design", self.design);
        visit("label", self.label);
        visit("rater", self.rater);
        visit("answer", self.answer);
    }
};

} // namespace rubricator
