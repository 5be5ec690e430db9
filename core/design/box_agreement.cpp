#include "core/design/box_agreement.h"

#include "core/design/geometry.h"
#include "core/model/tr.h"
#include "core/scoring/score.h"
#include "core/stats/assignment.h"
#include "core/stats/correlation.h"

namespace rubricator {

QString BoxAgreement::inWords() const
{
    return Tr::tr("Where two people both boxed a flaw, their boxes overlap by %1 on average (IoU), and F1 at half "
                  "overlap is %2.")
        .arg(percent(meanIou().value_or(0)), figureText(f1()));
}

void BoxAgreement::add(const std::vector<Box> &one, const std::vector<Box> &other)
{
    Grid gains(one.size(), other.size());
    for (size_t i = 0; i < gains.cells.size(); ++i)
        gains.cells[i] = float(intersectionOverUnion(one[i / other.size()].rect(), other[i % other.size()].rect()));
    for (const auto &[i, j] : bestAssignment(gains)) {
        const double iou = intersectionOverUnion(one[i].rect(), other[j].rect());
        overlap += iou;
        hits += int(iou >= 0.5);
    }
    places += int(std::max(one.size(), other.size()));
    boxes += int(one.size() + other.size());
}

} // namespace rubricator
