#include "core/project/erasing.h"
#include <QRegularExpression>

namespace rubricator {

Step erasingStep(Project &project)
{
    for (const Job &job : orThrow(project.read([](Store &store) { return store.all<Job>(); }))) {
        if (project.jobs().stateOf(job) == JobState::Running)
            throw Error(Tr::tr("A job is running, and could store the text again. Pause it first."), Error::Busy);
    }
    return {.label = Tr::tr("Erase permanently"), .undoable = false, .clearsUndo = true};
}

QStringList phrasesFrom(const QString &lines)
{
    return lines.trimmed().split(QRegularExpression(R"(\s*\R\s*)"), Qt::SkipEmptyParts);
}

QString describe(const Erased &erased)
{
    QStringList sentences{Tr::tr("Erased from %Ln field(s), with all earlier versions.", nullptr, int(erased.fields))};
    if (!erased.notFound.isEmpty())
        sentences.append(Tr::tr("Not found, so check the spelling: %1.").arg(erased.notFound.join(Tr::tr(", "))));
    if (!erased.stillIn.isEmpty())
        sentences.append(Tr::tr("The words are also in: %1.").arg(erased.stillIn.mid(0, 6).join(Tr::tr(", "))));
    if (erased.hasAttachments)
        sentences.append(Tr::tr(
            "Pictures and attached files are not changed. If they show the words, remove them and erase again."));
    sentences.append(Tr::tr("Exports, assignments and other copies are not changed."));
    return sentences.join(u' ');
}

} // namespace rubricator
