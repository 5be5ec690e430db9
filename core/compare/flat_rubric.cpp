#include "core/compare/flat_rubric.h"

#include "core/scoring/score.h"

namespace rubricator {

FlatRubric FlatRubric::of(FullRubric rubric)
{
    FlatRubric flat{std::move(rubric)};
    const Outline outline = Outline::of(flat.rubric.criteria);
    const std::vector<double> shares =
        effectiveWeights(outline, flat.rubric.rubric.rule, flat.rubric.rubric.categoryWeights);
    for (size_t i = 0; i < shares.size(); ++i) {
        if (const Outline::Node &node = outline.nodes[i]; node.graded)
            flat.leaves.push_back({i, shares[i], node.tags,
                                   node.parent < 0 ? QString() : wording(flat.rubric.criteria[size_t(node.parent)])});
    }
    return flat;
}

} // namespace rubricator
