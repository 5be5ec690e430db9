#include "core/project/erasure.h"

#include "core/jobs/job_runner.h"
#include "core/store/safety/backups.h"
#include "core/store/safety/erasure.h"

#include <QRegularExpression>

namespace rubricator {

void Erase::check() const
{
    if (tasks.empty() && !deletedTasks)
        throw Error(Tr::tr("No task is chosen."), Error::Usage);
    for (const QString &phrase : phrases) {
        const QString words = phrase.trimmed();
        if (words.size() < (words.contains(QRegularExpression("\\p{Han}")) ? 2 : 3))
            throw Error(
                Tr::tr("“%1” is too short to erase safely. Give at least three letters, or two Chinese characters.")
                    .arg(phrase),
                Error::Usage);
    }
}

Erased Erase::operator()(Store &store) const
{
    check();
    // The store would keep its answers clean, but the job would go on sending the prompts that it has prepared.
    const JobRunner jobs(store.path());
    for (const Job &job : store.all<Job>()) {
        if (jobs.stateOf(job) == JobState::Running)
            throw Error(Tr::tr("A job is running, and could store the text again. Pause it first."), Error::Busy);
    }

    Erased erased{tasks};
    std::vector<Id<Task>> whole = phrases.isEmpty() ? tasks : std::vector<Id<Task>>();
    if (deletedTasks) {
        for (const Id<Task> task : tasksThatAreGone(store)) {
            whole.push_back(task);
            erased.tasks.push_back(task);
        }
    }
    const ErasureCounts counts =
        eraseFromTasks(store, phrases.isEmpty() ? std::vector<Id<Task>>() : tasks, phrases, whole);
    erased.changedFields = counts.fields;
    erased.notFound = counts.notFound;
    erased.hasAttachments = haveAttachments(store, tasks);
    for (const QString &phrase : phrases)
        erased.stillIn += placesHolding(store, phrase);
    erased.stillIn.removeDuplicates();
    return erased;
}

void Erase::afterCommit(Store &store, Erased &erased) const
{
    erased.backups = backupsHolding(erased.tasks);
    erased.backupsDeleted = deleteBackups;
    if (deleteBackups)
        rubricator::deleteBackups(erased.backups);
    purgeFreePages(store.path());
}

QStringList phrasesFrom(const QString &lines)
{
    return lines.trimmed().split(QRegularExpression(R"(\s*\R\s*)"), Qt::SkipEmptyParts);
}

QString describe(const Erased &erased)
{
    QStringList sentences{
        Tr::tr("Erased from %Ln field(s), with all earlier versions.", nullptr, int(erased.changedFields))};
    if (!erased.notFound.isEmpty())
        sentences.append(Tr::tr("Not found, so check the spelling: %1.").arg(erased.notFound.join(Tr::tr(", "))));
    if (!erased.stillIn.isEmpty())
        sentences.append(Tr::tr("The words are also in: %1.").arg(erased.stillIn.mid(0, 6).join(Tr::tr(", "))));
    if (erased.hasAttachments)
        sentences.append(Tr::tr(
            "Pictures and attached files are not changed. If they show the words, remove them and erase again."));
    sentences.append(
        Tr::tr("Exports are not changed. Assignments and other copies are, once they merge this one or its update."));
    return sentences.join(u' ');
}

} // namespace rubricator
