#include "core/project/jobs/job_control.h"
#include "core/project/task_edits.h"
#include "core/store/verdicts.h"
#include "tests/support/edits.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/team.h"

#include <QDir>
#include <QTextStream>

namespace rubricator {

/// No test, but the process that kill_test kills. Each slot works until then, and says what has been acknowledged.
class KillVictim : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_project = must(Project::open(m_folder.filePath("victim.rubricator")));
        must(m_project->signIn("Victim"));
        acknowledge(0);
    }

    void edits()
    {
        for (int round = 1;; ++round) {
            must(applyEdit(*m_project, {"Add two"}, [&](Store &store) {
                for (int i = 0; i < 2; ++i)
                    store.put(Task{.id = newId<Task>(), .title = "edits", .reference = QString(20'000, u'x')});
            }));
            acknowledge(round);
            QCoreApplication::processEvents();
        }
    }

    void imports()
    {
        for (int round = 1;; ++round) {
            Store store(m_project->path());
            Progress progress;
            must(publishImport(*m_project,
                               stageImport(store, {{m_folder.filePath(QString("%1.jsonl").arg(round))}}, progress)));
            acknowledge(round);
        }
    }

    void merges()
    {
        for (int round = 1;; ++round) {
            must(merge(*m_project, {m_folder.filePath(QString("packs/%1.rubricator").arg(round))}));
            acknowledge(round);
        }
    }

    void jobs()
    {
        const Endpoint endpoint{.baseUrl = qEnvironmentVariable("VICTIM_SERVER"), .model = "fake", .concurrency = 4};
        const Id<Job> job = must(startJob(*m_project, draftJudgeJob(endpoint, {.repeats = 20}), {})).id;
        for (;;) {
            QTest::qWait(2);
            acknowledge(must(m_project->read([&](Store &store) { return store.find(job); })).value_or(Job()).done);
        }
    }

private:
    static void acknowledge(qint64 count) { QTextStream(stderr) << "done " << count << Qt::endl; }

    QDir m_folder{qEnvironmentVariable("VICTIM_FOLDER")};
    std::unique_ptr<Project> m_project;
};

RUBRICATOR_SUITE(KillVictim)

} // namespace rubricator

#include "kill_victim.moc"
