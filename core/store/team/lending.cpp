#include "core/store/team/lending.h"

#include "core/model/application.h"
#include "core/model/task.h"
#include "core/model/verdict.h"
#include "core/store/blobs.h"
#include "core/store/project_file.h"
#include "core/store/table.h"

#include <QFileInfo>

namespace rubricator {

namespace {

struct Withheld {
    QLatin1String entity;
    QLatin1String field;
    QLatin1String standIn; ///< In SQL.
};

const std::vector<Withheld> &withheldFields()
{
    const auto entry = [](const char *entity, const char *field, const char *standIn) {
        return Withheld{QLatin1String(entity), QLatin1String(field), QLatin1String(standIn)};
    };
    // Lists follow `created`, so scrambling it mixes the gold items and the controls in with the rest.
    const char *scrambled = "id % 1000003 * 618034 % 1000003";
    static const std::vector<Withheld> fields{
        entry("task", "extra", "'{}'"),        entry("task", "created", scrambled),
        entry("response", "source", "''"),     entry("response", "tags", "'[]'"),
        entry("response", "extra", "'{}'"),    entry("response", "created", scrambled),
        entry("rubric", "extra", "'{}'"),      entry("criterion", "extra", "'{}'"),
        entry("rater", "details", "'{}'"),     entry("design", "source", "NULL"),
        entry("design", "elements", "'[]'"),   entry("design", "extra", "'{}'"),
        entry("design", "created", scrambled), entry("design", "image", "''")};
    return fields;
}

} // namespace

void guardLentRow(Store &store, const Table &table, qint64 row, const QString &field, Id<Rater> editor)
{
    Database &database = store.database();
    if (database.value("SELECT 1 FROM main.withheld WHERE row = ? AND field = ?", {row, field}).toBool())
        throw Error(Tr::tr("That was left out of this assignment, so it cannot be changed here."));
    if (field != u"deleted" && field != u"archived")
        return;
    if (QStringList{"task", "response", "design", "label"}.contains(table.name) ||
        (table.name == u"rubric" &&
         database.value("SELECT author FROM main.rubric WHERE id = ?", {row}) != editor.value))
        throw Error(Tr::tr("That is part of your assignment, so only the lead can take it away."));
}

QString instructionsKey(Id<Rater> person)
{
    return "instructions " + person.toString();
}

Lender::Lender(Store &store, std::function<QByteArray(const Design &)> flatten)
    : m_store(store), m_flatten(std::move(flatten))
{
    createProjectFile(m_scratch.filePath("empty"));
    Database(m_scratch.filePath("empty"))
        .runScript("DELETE FROM setting; PRAGMA journal_mode = DELETE; PRAGMA page_size = 2048; VACUUM");
    store.database().runScript(
        "CREATE TEMP TABLE IF NOT EXISTS borrower (id INTEGER);"
        "CREATE TEMP TABLE IF NOT EXISTS lent (entity TEXT, id INTEGER, PRIMARY KEY (entity, id)) WITHOUT ROWID;"
        "CREATE TEMP TABLE IF NOT EXISTS stand_in (row INTEGER, field TEXT, value, PRIMARY KEY (row, field)) WITHOUT ROWID");
}

void Lender::write(Id<Rater> person, const QString &path)
{
    Database &database = m_store.database();
    writeThroughDraft(path, [&](const QString &draft) {
        copyFile(m_scratch.filePath("empty"), draft);
        const Attached pack(database, draft, "pack");
        database.run("PRAGMA pack.journal_mode = MEMORY");
        database.run("BEGIN");
        database.run("PRAGMA defer_foreign_keys = ON");
        chooseRows(person);
        flattenDesigns();
        renameTellingFiles();
        copyRows(person);
        database.run("COMMIT");
    });
}

void Lender::chooseRows(Id<Rater> person)
{
    Database &database = m_store.database();
    database.runScript("DELETE FROM borrower; DELETE FROM lent; DELETE FROM stand_in");
    database.run("INSERT INTO borrower VALUES (?)", {person.value});
    database.run("INSERT INTO lent VALUES ('setting', ?), ('setting', ?)",
                 {Setting::idOf(Setting::projectId).value, Setting::idOf(instructionsKey(person)).value});
    database.runScript(QString::fromUtf8(resource("sql/lend.sql")));
    for (const auto &[entity, field, value] : withheldFields())
        database.run(QString("INSERT INTO stand_in SELECT id, '%1', %2 FROM lent WHERE entity = '%3'")
                         .arg(field, value, entity));
}

void Lender::standIn(qint64 row, const QString &field, const QVariant &value)
{
    m_store.database().run("INSERT OR REPLACE INTO stand_in VALUES (?, ?, ?)", {row, field, value});
}

void Lender::flattenDesigns()
{
    for (const Design &design : m_store.select<Design>("WHERE id IN (SELECT id FROM lent WHERE entity = 'design')")) {
        if (const QByteArray bytes = m_flatten(design); !bytes.isEmpty()) {
            const QString hash = blobHash(bytes);
            standIn(design.id.value, "image", hash);
            m_store.database().run("INSERT OR IGNORE INTO pack.blob VALUES (?, ?, ?)", {hash, lentBatch, bytes});
        }
    }
}

/// A file's name is part of what is judged, so an equivalence goes along to carry the verdicts back.
void Lender::renameTellingFiles()
{
    for (Response &response : m_store.select<Response>(
             "WHERE id IN (SELECT id FROM lent WHERE entity = 'response') AND source <> '' AND files <> '[]'")) {
        const Digest real = digestOf(response);
        for (Attachment &file : response.files) {
            const QString suffix = QFileInfo(file.name).suffix();
            const QString stem = file.name.chopped(suffix.size());
            file.name = QString(stem).replace(response.source, "response", Qt::CaseInsensitive) + suffix;
        }
        if (const Digest shown = digestOf(response); shown != real) {
            standIn(response.id.value, "files", toSql(response.files));
            standIn(response.id.value, "digest", shown);
            m_store.database().run("INSERT INTO pack.equivalence VALUES (?, 0, 0, ?, ?)",
                                   {Equivalence::of(real, shown).id.value, real, shown});
        }
    }
}

void Lender::copyRows(Id<Rater> person)
{
    Database &database = m_store.database();
    const QStringList entities = database.strings("SELECT DISTINCT entity FROM lent");
    const QStringList replaced = database.strings("SELECT DISTINCT field FROM stand_in");
    for (const Table *table : allTables()) {
        if (!entities.contains(table->name))
            continue;
        QStringList values{QString::number(lentBatch)};
        for (const QString &name : table->columns.sliced(1)) {
            const QString from = QString("FROM stand_in WHERE row = t.id AND field = '%1'").arg(name);
            values.append(replaced.contains(name)
                              ? QString("iif(EXISTS (SELECT 1 %1), (SELECT value %1), t.%2)").arg(from, name)
                              : name);
        }
        database.run(
            QString(
                "INSERT OR IGNORE INTO pack.%1 (id, %2) SELECT id, %3 FROM main.%1 t WHERE id IN (SELECT id FROM lent WHERE entity = '%1')")
                .arg(table->name, table->columns.join(", "), values.join(", ")));
    }
    database.runScript(QString::fromUtf8(resource("sql/lend-history.sql")));
    database.run(
        "INSERT INTO pack.setting VALUES (?, ?, 0, ?, ?)",
        {Setting::idOf(Setting::assignee).value, lentBatch, QString::fromUtf16(Setting::assignee), person.toString()});
    database.run("INSERT INTO pack.batch VALUES (?, 0, 1, 0, 0, 0, '')", {withdrawnBatch});
}

} // namespace rubricator
