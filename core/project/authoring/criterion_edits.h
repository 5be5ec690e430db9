#pragma once

#include "core/project/authoring/rubric_edits.h"

namespace rubricator {

// Changes to the fields of criteria. Each refuses what the rubric's rule or a scale does not allow.

struct SetWording {
    Id<Criterion> criterion;
    QString typed; ///< A leading "+8 " or "-3 " sets the weight.
    QString mergeKey;

    Step step() const { return {Tr::tr("Edit: %1").arg(Tr::tr("Criterion")), mergeKey}; }
    void operator()(Store &store) const;
};

struct SetCriterionDetail {
    enum Part { Title, Tags, Levels, Guidance, PassExample, FailExample };
    Id<Criterion> criterion;
    Part part = Title;
    QString typed;

    Step step() const;
    void operator()(Store &store) const;
};

struct WeighCriteria {
    CriterionIds ids;
    double weight = 1;
    QString mergeKey;

    Step step() const { return {Tr::tr("Edit: %1").arg(Tr::tr("Weight")), mergeKey}; }
    void operator()(Store &store) const;
};

struct NudgeWeights {
    CriterionIds ids;
    double by = 1;
    QString mergeKey;

    Step step() const { return {Tr::tr("Change weights"), mergeKey}; }
    void operator()(Store &store) const;
};

struct FlipSigns {
    CriterionIds ids;
    QString mergeKey;

    Step step() const { return {Tr::tr("Flip the sign"), mergeKey}; }
    void operator()(Store &store) const;
};

struct TagCriteria {
    CriterionIds ids;
    QStringList added;
    QStringList removed;
    QString mergeKey;

    Step step() const { return {Tr::tr("Edit: %1").arg(Tr::tr("Tags")), mergeKey}; }
    void operator()(Store &store) const;
};

struct CategoriseCriteria {
    CriterionIds ids;
    Category category = Category::None;
    QString mergeKey;

    Step step() const { return {Tr::tr("Choose a category"), mergeKey}; }
    void operator()(Store &store) const;
};

struct SetScale {
    CriterionIds ids;
    bool levels = false; ///< A criterion that has none yet starts with three.

    Step step() const { return {Tr::tr("Change the scale")}; }
    void operator()(Store &store) const;
};

/// Also suggests a weight, unless the author has already set one of the right sign.
void setCategory(Criterion &criterion, Category category, Rule rule);
/// For other requests, inside their edit. `change` leaves the place alone.
void changeCriteria(Store &store, const CriterionIds &ids, const std::function<void(Criterion &)> &change);

} // namespace rubricator
