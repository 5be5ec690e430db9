#pragma once

#include "core/model/design.h"
#include "core/model/rubric.h"
#include "core/model/task.h"
#include "core/project/use_case.h"

namespace rubricator {

struct Captions {
    QString task;
    QString response;
    QString criterion;
    QString design;
    QString label;
};

/// The one-line names of whichever of these are given. Results hold only ids, and a list asks for the rows in view.
struct LoadCaptions {
    Id<Task> task;
    Id<Response> response;
    Id<Criterion> criterion;
    Id<Design> design;
    Id<Label> label;

    Captions operator()(Store &store) const;
};

} // namespace rubricator
