#pragma once

#include "core/jobs/job_kind.h"
#include "core/model/gradebook.h"

namespace rubricator {

enum class DraftShape { Automatic, List, Tree };
constexpr auto keysOf(DraftShape)
{
    return std::array{"auto", "list", "tree"};
}

struct DraftOptions {
    Filter filter; ///< Its tasks and tag.
    bool useReference = true;
    int examples = 0;   ///< Rubrics that people wrote for other tasks.
    QString guidelines; ///< Empty for the standard ones.
    bool secondPass = false;
    DraftShape shape = DraftShape::Automatic;

    static void fields(auto &self, auto &&visit)
    {
        visit("filter", self.filter);
        visit("use_reference", self.useReference);
        visit("examples", self.examples);
        visit("guidelines", self.guidelines);
        visit("second_pass", self.secondPass);
        visit("shape", self.shape);
    }
};

QString standardGuidelines();
/// Writes a new rubric for each task. Each way of drafting is an author of its own, so that they can be compared.
std::unique_ptr<JobKind> makeDraftKind(const Job &job);

} // namespace rubricator
