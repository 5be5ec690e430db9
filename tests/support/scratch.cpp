#include "tests/support/scratch.h"

#include "core/formats/input/input_set.h"
#include "core/store/verdicts.h"

#include <QProcess>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace rubricator {

QString ScratchFolder::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

Scratch::Scratch() : m_project(must(Project::create(projectPath())))
{
    must(m_project->signIn("Tester"));
}

void Scratch::reopen()
{
    close();
    m_project = must(Project::open(projectPath()));
    must(m_project->signIn("Tester"));
}

Result<StagedImport> Scratch::import(const ImportOptions &options)
{
    return attempt([&] {
        Store store(m_project->path());
        Progress progress;
        StagedImport staged = stageImport(store, options, progress);
        orThrow(publishImport(*m_project, staged));
        staged.lock.reset();
        return staged;
    });
}

QString Scratch::exportAs(const QString &format, const QString &name, const Filter &filter)
{
    Progress progress;
    read([&](Store &store) { return exportProject(store, {format, path(name), filter}, progress); });
    return path(name);
}

std::vector<Standing> Scratch::scores(const Filter &filter, const ScoreOptions &options)
{
    return read([&](Store &store) { return leaderboard(loadGradebook(store, filter), options); });
}

void Scratch::addExample(const QStringList &sources)
{
    must(importText(
        "example.jsonl",
        R"({"prompt_id": "t1", "prompt": [{"role": "user", "content": "Question"}], "rubrics": [)"
        R"({"criterion": "A", "points": 5, "tags": ["x"]}, {"criterion": "B", "points": 3}, {"criterion": "C", "points": -4}]})"));
    for (const QString &source : sources)
        must(importText(source + ".jsonl",
                        R"({"prompt_id": "t1", "completion": "Answer by )" + source.toUtf8() + "\"}"));
}

QByteArray readFile(const QString &path)
{
    return must(attempt([&] { return readWholeFile(path); }));
}

QList<QJsonObject> recordsIn(const QString &path)
{
    return must(attempt([&] {
        const Progress progress;
        InputSet inputs({path}, progress);
        QList<QJsonObject> records;
        inputs.files.at(0).eachRecord([&](const Field &record) { records.append(record.json().toObject()); });
        return records;
    }));
}

QStringList runSql(const QString &path, const QString &sql)
{
    QStringList rows;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "outsider");
        database.setDatabaseName(path);
        database.setConnectOptions("QSQLITE_OPEN_URI");
        database.open();
        QSqlQuery query(database);
        if (!query.exec(sql))
            qFatal("%s", qPrintable(query.lastError().text()));
        while (query.next()) {
            QStringList cells;
            for (int i = 0; i < query.record().count(); ++i)
                cells.append(query.value(i).toString());
            rows.append(cells.join(u'|'));
        }
    }
    QSqlDatabase::removeDatabase("outsider");
    return rows;
}

QString cliProgram()
{
    return QCoreApplication::applicationDirPath() + "/rubricator-cli";
}

CliResult runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(cliProgram(), arguments);
    process.waitForFinished(300'000);
    const QByteArray out = process.readAllStandardOutput();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, QString::fromUtf8(out),
            QString::fromUtf8(process.readAllStandardError()), parseJson(out).toObject()};
}

} // namespace rubricator
