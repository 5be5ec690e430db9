#pragma once

#include "core/model/design.h"
#include "core/model/tr.h"
#include "core/project/use_case.h"

namespace rubricator {

/// In order, with their texts.
struct ListLabels {
    std::vector<Label> operator()(Store &store) const;
};

struct AddLabel {
    QString name;

    Step step() const { return {Tr::tr("Add a label")}; }
    Id<Label> operator()(Store &store) const;
};

/// Refuses an empty or repeated name, and a key that is taken.
struct EditLabel {
    enum Part { Name, Group, Explanation, Colour, Shortcut };
    Id<Label> label;
    Part part = Name;
    QString text;

    Step step() const { return {Tr::tr("Edit a label"), "label" + label.toString()}; }
    void operator()(Store &store) const;
};

/// With its answers and boxes.
struct DeleteLabel {
    Id<Label> label;

    Step step() const { return {Tr::tr("Delete a label")}; }
    void operator()(Store &store) const;
};

/// Adds a label for each line, as "name" or "name: explanation", and drops those that nobody has used.
struct ReplaceLabels {
    QString lines;

    Step step() const { return {Tr::tr("Use another set of labels")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
