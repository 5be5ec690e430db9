#include "core/store/migrations.h"

#include "core/model/application.h"
#include "core/model/secrets.h"

#include <QFileInfo>

namespace rubricator {

namespace {

/// Gives `edit` each text in the column that passes the condition, and stores what it returns.
void editTexts(Database &database, const QString &table, const QString &column, const QString &condition,
               const std::function<QByteArray(const QByteArray &)> &edit)
{
    std::vector<QVariantList> updates;
    const QString texts = "SELECT rowid, %2 FROM %1 WHERE typeof(%2) = 'text' AND %2 <> '' AND %3";
    database.each(texts.arg(table, column, condition), {}, [&](const Row &row) {
        const QByteArray before = row.bytes(1).toByteArray();
        if (const QByteArray after = edit(before); after != before)
            updates.push_back({QString::fromUtf8(after), row.integer(0)});
    });
    for (const QVariantList &update : updates)
        database.run(QString("UPDATE %1 SET %2 = ? WHERE rowid = ?").arg(table, column), update);
}

/// The same for a field and its history.
void editField(Database &database, const QString &table, const QString &field,
               const std::function<QByteArray(const QByteArray &)> &edit)
{
    editTexts(database, table, field, "TRUE", edit);
    const QString inHistory = QString("field = '%2' AND row IN (SELECT id FROM %1)").arg(table, field);
    editTexts(database, "change", "old", inHistory, edit);
    editTexts(database, "change", "new", inHistory, edit);
}

/// Format 1 stored a key that was given in a server's address, and whatever repeated that address.
void removeStoredKeys(Database &database)
{
    database.run("PRAGMA secure_delete = ON");
    QStringList secrets;
    const auto cleanEndpoint = [&](const QByteArray &json) {
        const auto endpoint = fromJson<Endpoint>(parseJson(json));
        secrets += secretsOf(endpoint);
        const QJsonValue cleaned = toJson(withoutSecrets(endpoint));
        return cleaned == toJson(endpoint) ? json : jsonBytes(cleaned);
    };
    editField(database, "profile", "endpoint", cleanEndpoint);
    editField(database, "job", "endpoint", cleanEndpoint);
    editField(database, "rater", "details", [&](const QByteArray &json) { // a judge's are part of its endpoint
        secrets += secretsOf(Endpoint{.extra = parseJson(json)[u"extra"].toObject()});
        return json;
    });
    editField(database, "remote_batch", "server",
              [](const QByteArray &address) { return withoutSecrets(QString::fromUtf8(address)).toUtf8(); });
    if (secrets.isEmpty())
        return;
    secrets.removeDuplicates();
    for (const auto &[table, field] : {std::pair<QString, QString>("rater", "details"),
                                       {"job", "message"},
                                       {"job_item", "error"},
                                       {"job_item", "reply"}})
        editField(database, table, field, [&](const QByteArray &text) { return redacted(text, secrets); });
}

} // namespace

int formatOf(Database &database)
{
    return database.value("PRAGMA user_version").toInt();
}

void refuseNewer(const QString &path, int version)
{
    if (version > formatVersion)
        throw Error(
            Tr::tr(
                "“%1” was saved by a newer Rubricator (file format %2; this one reads up to %3). Update Rubricator to open it.")
                .arg(QFileInfo(path).fileName())
                .arg(version)
                .arg(formatVersion),
            Error::TooNew);
}

void migrate(Database &database, int toVersion)
{
    refuseNewer(database.path(), formatOf(database));
    if (formatOf(database) == toVersion)
        return;
    database.run("BEGIN EXCLUSIVE");
    for (int next = formatOf(database) + 1; next <= toVersion; ++next) {
        database.runScript(QString::fromUtf8(resource(QString("migrations/%1.sql").arg(next))));
        if (next == 2)
            removeStoredKeys(database);
        database.run(QString("PRAGMA user_version = %1").arg(next));
    }
    database.run("COMMIT");
}

std::unique_ptr<Database> migratedCopy(Database &database)
{
    auto copy = std::make_unique<Database>(database.path(), Database::Scratch);
    copy->copyFrom(database);
    copy->runScript("PRAGMA trusted_schema = OFF; PRAGMA journal_mode = MEMORY");
    dropTriggers(*copy);
    migrate(*copy);
    return copy;
}

void dropTriggers(Database &database)
{
    for (QString name : database.strings("SELECT name FROM sqlite_schema WHERE type = 'trigger'"))
        database.run("DROP TRIGGER \"" + name.replace(u'"', "\"\"") + u'"');
}

bool copyToFormat1(const QString &path, Database &older)
{
    if (Database(path, Database::Untouched).value(sqlFile("needs_format_2")).toBool())
        return false;
    migrate(older, 1);
    const Attached newer(older, path, "newer");
    older.run("BEGIN");
    for (const QString &table : older.strings("SELECT name FROM main.sqlite_schema WHERE type = 'table'")) {
        const QString columns = older.strings("SELECT name FROM pragma_table_info(?, 'main')", {table}).join(", ");
        older.run(QString("INSERT INTO main.%1 SELECT %2 FROM newer.%1").arg(table, columns));
    }
    older.run("DELETE FROM main.change WHERE field NOT IN (SELECT name FROM pragma_table_info(entity, 'main'))");
    older.run("COMMIT");
    return true;
}

} // namespace rubricator
