#include "core/store/team/incoming.h"

#include "core/store/blobs.h"
#include "core/store/project_file.h"
#include "core/store/safety/soundness.h"
#include "core/store/settings.h"
#include "core/store/table.h"

#include <QFileInfo>

namespace rubricator {

namespace {

QString theirSetting(Database &database, QStringView key)
{
    return database.value("SELECT value FROM theirs.setting WHERE id = ?", {Setting::idOf(key).value}).toString();
}

void refuseStrangers(Store &store, const QString &name)
{
    Database &database = store.database();
    // A view or a virtual table in the place of a table would be someone else's code.
    if (database
            .value("SELECT 1 FROM main.sqlite_schema s WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND NOT EXISTS "
                   "(SELECT 1 FROM theirs.sqlite_schema WHERE type = 'table' AND name = s.name AND sql = s.sql)")
            .toBool() ||
        !findFaults(database, "theirs").isEmpty())
        throw Error(
            Tr::tr("“%1” is damaged, or was changed by another program. Ask for it to be sent again.").arg(name),
            Error::Damaged);
    if (theirSetting(database, Setting::projectId) != settingOr(store, Setting::projectId))
        throw Error(
            Tr::tr("“%1” belongs to another project. Only assignments and copies of this one can be merged into it.")
                .arg(name),
            Error::Inapplicable);
    const auto goesBy = [&](Id<Rater> person) {
        return database.value(
            "SELECT coalesce((SELECT combined_into FROM theirs.rater WHERE id = ?), (SELECT combined_into FROM main.rater WHERE id = ?), ?)",
            {person.value, person.value, person.value});
    };
    if (const Id<Rater> ours = assigneeOf(store);
        ours && goesBy(fromJson<Id<Rater>>(theirSetting(database, Setting::assignee))) != goesBy(ours))
        throw Error(
            Tr::tr(
                "This is the assignment of %1, and “%2” is not an update for it. Merge in the lead's project instead.")
                .arg(store.get(ours).name, name),
            Error::Inapplicable);
}

} // namespace

const std::vector<const Table *> &sharedTables()
{
    static const std::vector<const Table *> tables = [] {
        std::vector<const Table *> shared = allTables();
        std::erase_if(shared, [](const Table *table) {
            return QStringList{"profile", "job", "job_item", "remote_batch"}.contains(table->name);
        });
        return shared;
    }();
    return tables;
}

Incoming::Incoming(Store &store, const QStringList &paths, Progress &progress)
{
    Database &database = store.database();
    const Attached staged(database, path(), "staged");
    database.runScript("PRAGMA staged.journal_mode = OFF; PRAGMA staged.synchronous = OFF;"
                       "CREATE TABLE staged.blob (hash TEXT PRIMARY KEY, batch INTEGER, bytes BLOB)");
    QStringList names{"edit", "change", "conflict", "withheld", "import_key"};
    std::ranges::transform(sharedTables(), std::back_inserter(names), &Table::name);
    for (const QString &name : std::as_const(names)) {
        database.run(QString("CREATE TABLE staged.%1 AS SELECT 0 AS file, * FROM main.%1 WHERE FALSE").arg(name));
        const bool hasIds = !QStringList{"change", "conflict", "withheld", "import_key"}.contains(name);
        database.run(QString("CREATE INDEX staged.%1_file ON %1 (file%2)")
                         .arg(name, QLatin1String(hasIds                ? ", id"
                                                  : name == u"withheld" ? ", row"
                                                                        : "")));
    }
    database.run(
        "CREATE INDEX staged.change_deletion ON change (file, id) WHERE field = 'deleted' AND entity IN ('task', 'response', 'rubric', 'criterion', 'batch')");
    for (const QString &each : paths) {
        progress.report(double(m_files.size()) / double(paths.size()));
        add(store, each);
    }
}

void Incoming::add(Store &store, const QString &path)
{
    Database &database = store.database();
    const QString name = QFileInfo(path).fileName();
    if (QFileInfo(path).canonicalFilePath() == store.path())
        throw Error(Tr::tr("“%1” is this project itself.").arg(name), Error::Inapplicable);
    // The copy bears the file's name, so that SQLite's complaints do.
    const QTemporaryDir folder;
    makeCheckedCopy(path, folder.filePath(name));
    const Attached theirs(database, folder.filePath(name), "theirs");
    refuseStrangers(store, name);

    const QVariantList file{qint64(m_files.size())};
    const QString published = "batch NOT IN (SELECT id FROM theirs.batch WHERE pending)";
    QStringList entities;
    database.run("BEGIN");
    for (const Table *table : sharedTables()) {
        entities.append(table->name);
        database.run(QString("INSERT INTO staged.%1 SELECT ?, * FROM theirs.%1 WHERE id > 0 AND id <> %2 AND %3")
                         .arg(table->name, QString::number(Setting::idOf(Setting::assignee).value), published),
                     file);
    }
    database.run("INSERT INTO staged.change SELECT ?, * FROM theirs.change WHERE entity IN ('" + entities.join("', '") +
                     "') ORDER BY sequence",
                 file);
    database.run(
        "INSERT INTO staged.edit SELECT ?, * FROM theirs.edit e WHERE EXISTS (SELECT 1 FROM theirs.change WHERE edit = e.id AND entity <> 'profile')",
        file);
    database.run("INSERT INTO staged.conflict SELECT ?, * FROM theirs.conflict", file);
    database.run("INSERT INTO staged.withheld SELECT ?, * FROM theirs.withheld", file);
    database.run("INSERT INTO staged.import_key SELECT ?, * FROM theirs.import_key WHERE " + published, file);
    database.run("INSERT INTO staged.blob SELECT hash, iif(batch < 0, batch, 0), bytes FROM theirs.blob b WHERE " +
                 published + " AND NOT EXISTS (SELECT 1 FROM main.blob WHERE hash = b.hash AND " +
                 QString(published).replace("theirs", "main") +
                 ") ON CONFLICT DO UPDATE SET batch = 0 WHERE excluded.batch = 0");
    database.each(
        "SELECT hash, bytes FROM theirs.blob WHERE hash IN (SELECT hash FROM staged.blob)", {}, [&](const Row &row) {
            if (blobHash(row.value(1).toByteArray()) != row.value(0).toString())
                throw Error(Tr::tr("A picture or file inside “%1” is damaged. Ask for it to be sent again.").arg(name),
                            Error::Damaged);
        });
    database.run("COMMIT");
    m_files.push_back({name, database
                                 .value("SELECT name FROM theirs.rater WHERE id = ?",
                                        {fromJson<Id<Rater>>(theirSetting(database, Setting::assignee)).value})
                                 .toString()});
}

} // namespace rubricator
