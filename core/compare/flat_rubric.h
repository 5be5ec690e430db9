#pragma once

#include "core/model/rubric.h"

namespace rubricator {

/// One rubric, ready to be set against another.
struct FlatRubric {
    /// A criterion that is graded.
    struct Leaf {
        size_t node = 0;  ///< Its place in the rubric's criteria.
        double share = 0; ///< Its effective weight.
        QStringList tags; ///< With its ancestors'.
        QString heading;  ///< The group that it stands in.
    };

    static FlatRubric of(FullRubric rubric);
    const Criterion &criterion(size_t leaf) const { return rubric.criteria[leaves[leaf].node]; }

    FullRubric rubric;
    std::vector<Leaf> leaves;
};

} // namespace rubricator
