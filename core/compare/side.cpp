#include "core/compare/side.h"

#include "core/scoring/score.h"

namespace rubricator {

Side Side::of(FullRubric rubric)
{
    Side side{std::move(rubric)};
    const Outline outline = Outline::of(side.rubric.criteria);
    const std::vector<double> shares =
        effectiveWeights(outline, side.rubric.rubric.rule, side.rubric.rubric.categoryWeights);
    for (size_t i = 0; i < shares.size(); ++i) {
        if (const Outline::Node &node = outline.nodes[i]; node.graded)
            side.leaves.push_back({i, shares[i], node.tags,
                                   node.parent < 0 ? QString() : wording(side.rubric.criteria[size_t(node.parent)])});
    }
    return side;
}

} // namespace rubricator
