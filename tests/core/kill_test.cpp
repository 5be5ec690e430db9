#include "core/store/project_file.h"
#include "core/store/safety/soundness.h"
#include "tests/support/fake_server.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/team.h"

#include <QProcess>
#include <QProcessEnvironment>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace rubricator {

class KillTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        addTasks(m_base, 2 * files);
        AssignOptions options;
        for (int number = 1; number <= files; ++number) {
            options.people.append(QString::number(number));
            QByteArray lines;
            for (int i = 0; i < 300; ++i)
                lines += jsonBytes(QJsonObject{
                             {"prompt_id", QString("%1-%2").arg(number).arg(i)},
                             {"prompt", QString(4000, u'x')},
                             {"rubrics", QJsonArray{QJsonObject{{"criterion", "imports"}, {"points", 1}}}}}) +
                         '\n';
            m_base.write(QString("%1.jsonl").arg(number), lines);
        }
        const QString packs = assign(m_base, options);
        for (const QString &name : std::as_const(options.people))
            gradeSheets(*must(Project::open(packs + name + ".rubricator")), [](const Criterion &) { return 1; });
    }

    void theFileOpensAndHoldsAllThatWasAcknowledged_data()
    {
        QTest::addColumn<int>("rowsAStep");
        QTest::newRow("edits") << 2;
        QTest::newRow("imports") << 300;
        QTest::newRow("merges") << 6;
        QTest::newRow("jobs") << 1;
    }

    void theFileOpensAndHoldsAllThatWasAcknowledged()
    {
        QFETCH(int, rowsAStep);
        const QString work = QLatin1String(QTest::currentDataTag());
        const QString path = m_base.path("victim.rubricator");
        const FakeServer server([](const FakeServer::Call &) { return FakeServer::verdict(true); });
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("VICTIM_FOLDER", m_base.path({}));
        environment.insert("VICTIM_SERVER", server.url());
        environment.insert("TMPDIR", m_base.path({})); // for what it has no time to clear away
        QRandomGenerator random{quint32(rowsAStep)};
        for (int kills = 0; kills < 50; ++kills) {
            copyProjectFile(m_base.projectPath(), path);
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.setReadChannel(QProcess::StandardError);
            victim.start(QCoreApplication::applicationFilePath(), {"kill_victim", work});
            // Counted from its own progress, so that a slow machine is interrupted in as many places as a fast one.
            QByteArray said;
            const QRegularExpression enough(random.bounded(2) == 0 ? QString("done 0") : QString("done [1-9]"));
            while (!QString::fromUtf8(said).contains(enough) && victim.waitForReadyRead(60'000))
                said += victim.readAll();
            QThread::usleep(random.bounded(120'000));
            victim.kill();
            victim.waitForFinished();
            said += victim.readAll();
            const QByteArray log = victim.readAllStandardOutput();
            QVERIFY2(said.contains("done 0") && !log.contains("FAIL"), log.constData());
            const qint64 acknowledged = said.sliced(said.lastIndexOf("done ") + 5).split('\n').front().toLongLong();

            QCOMPARE(checkProjectFile(path), QStringList());
            const std::unique_ptr<Project> project = must(Project::open(path));
            const Census census = must(project->read(takeCensus));
            const qint64 rows = census.tasks - 2 * qint64(files) + census.verdicts;
            QCOMPARE(rows % rowsAStep, 0);
            QVERIFY2(rows / rowsAStep >= acknowledged, said.constData());
            for (const Job &job : must(project->read([](Store &store) { return store.all<Job>(); }))) {
                QCOMPARE(job.done, rows);
                QCOMPARE(project->jobs().stateOf(job), JobState::Paused);
            }
        }
    }

private:
    static constexpr int files = 24;

    Scratch m_base;
};

RUBRICATOR_SUITE(KillTest)

} // namespace rubricator

#include "kill_test.moc"
