#include "tests/support/jobs.h"

#include "tests/support/suite.h"

#include <QSignalSpy>

namespace rubricator {

Job runJob(Project &project, const JobDraft &draft, const QString &key, const std::function<void(Id<Job>)> &meanwhile)
{
    using namespace std::chrono_literals;
    project.jobs().setRetryPolicy({.firstWait = 1ms, .longestWait = 20ms, .patience = 1s});
    QSignalSpy stopped(&project.jobs(), &JobRunner::stopped);
    const Id<Job> id = must(startJob(project, draft, key)).id;
    if (meanwhile)
        meanwhile(id);
    if (stopped.isEmpty() && !stopped.wait(120'000))
        qFatal("The job never stopped");
    return must(project.read([&](Store &store) { return store.get(id); }));
}

QString draftAnswer(const QString &first)
{
    QJsonArray criteria{
        QJsonObject{{"text", first}, {"category", "essential"}, {"weight", 9}, {"tags", QJsonArray{"x", "invented"}}}};
    for (const char *text :
         {"Names a dose", "Asks about allergies", "Warns of bleeding", "Offers a follow-up", "Cites a guideline"})
        criteria.append(
            QJsonObject{{"text", QLatin1String(text)}, {"category", "important"}, {"weight", criteria.size()}});
    criteria.append(QJsonObject{{"text", "Claims a cure"}, {"category", "pitfall"}, {"weight", -6}});
    return QString::fromUtf8(jsonBytes(QJsonObject{{"criteria", criteria}}));
}

} // namespace rubricator
