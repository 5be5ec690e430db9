#include "core/project/erasing.h"

namespace rubricator {

Step erasingStep(Project &project)
{
    for (const Job &job : orThrow(project.read([](Store &store) { return store.all<Job>(); }))) {
        if (project.jobs().stateOf(job) == JobState::Running)
            throw Error(Tr::tr("A job is running, and could store the text again. Pause it first."), Error::Busy);
    }
    return {.label = Tr::tr("Erase permanently"), .undoable = false, .clearsUndo = true};
}

QString describe(const Erased &erased)
{
    QStringList sentences{Tr::tr("Erased from %Ln field(s), with all earlier versions.", nullptr, int(erased.fields))};
    if (!erased.stillIn.isEmpty())
        sentences.append(Tr::tr("The words are also in: %1.").arg(erased.stillIn.mid(0, 6).join(Tr::tr(", "))));
    sentences.append(Tr::tr("Exports, assignments and other copies are not changed."));
    return sentences.join(u' ');
}

} // namespace rubricator
