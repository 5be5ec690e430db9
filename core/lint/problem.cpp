#include "core/lint/problem.h"

#include "core/model/tr.h"

namespace rubricator {

QString displayName(Check check)
{
    switch (check) {
    case Check::Atomic: return Tr::tr("Two things in one");
    case Check::Decidable: return Tr::tr("Hard to decide");
    case Check::SelfContained: return Tr::tr("Needs other context");
    case Check::Prioritised: return Tr::tr("No priorities");
    case Check::Penalties: return Tr::tr("No penalties");
    case Check::Discriminating: return Tr::tr("Tells little");
    case Check::Gameable: return Tr::tr("Easy to game");
    case Check::Calibrated: return Tr::tr("Not calibrated");
    case Check::Duplicate: return Tr::tr("Duplicate");
    case Check::Polarity: return Tr::tr("Wrong sign?");
    }
    return {};
}

} // namespace rubricator
