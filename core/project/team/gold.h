#pragma once

#include "core/model/team.h"
#include "core/project/use_case.h"

// Gold items have a known right answer, and test the people who get them. A subject is a task's id or a design's.

namespace rubricator {

/// The rater's answers on these subjects become the right ones, unless a reviewer decides otherwise.
struct SetGold {
    std::vector<qint64> subjects;
    bool gold = true;
    Id<Rater> rater;

    Step step() const;
    void operator()(Store &store) const;
};

struct IsGold {
    qint64 subject = 0;

    bool operator()(Store &store) const;
};

/// The designs with these names.
struct ResolveDesignSubjects {
    QStringList names;

    std::vector<qint64> operator()(Store &store) const;
};

} // namespace rubricator
