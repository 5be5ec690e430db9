#pragma once

#include "core/model/perturbation.h"

namespace rubricator {

enum class Decision { Open, Flaw, NoFlaw, Tie, Broken };

/// The answers for one label on one design.
struct Votes {
    int flaw = 0;
    int noFlaw = 0;
    int broken = 0;
    std::optional<Flaw> adjudication;

    /// Models never vote, and neither does "unsure".
    void add(Flaw answer, RaterKind by)
    {
        if (by == RaterKind::Model)
            return;
        flaw += int(answer == Flaw::Yes);
        noFlaw += int(answer == Flaw::No);
        broken += int(answer == Flaw::Broken);
    }

    /// A strict majority. An item that at least as many call broken as answer it is never ground truth.
    Decision decision() const
    {
        if (adjudication)
            return adjudication == Flaw::Yes ? Decision::Flaw : Decision::NoFlaw;
        if (broken >= flaw + noFlaw)
            return broken > 0 ? Decision::Broken : Decision::Open;
        return flaw == noFlaw ? Decision::Tie : flaw > noFlaw ? Decision::Flaw : Decision::NoFlaw;
    }
};

} // namespace rubricator
