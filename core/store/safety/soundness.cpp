#include "core/store/safety/soundness.h"

#include "core/model/text.h"
#include "core/store/blobs.h"
#include "core/store/files_in_use.h"
#include "core/store/project_file.h"
#include "core/store/table.h"

namespace rubricator {

namespace {

class FaultList
{
public:
    void add(qint64 count, const QString &what)
    {
        if (count > 0)
            lines.append(Tr::tr("%1: %L2").arg(what).arg(count));
    }

    QStringList lines;
};

qint64 countCriteriaInCircles(Database &database)
{
    QHash<qint64, qint64> parents;
    database.each("SELECT id, parent FROM criterion WHERE parent AND NOT deleted", {},
                  [&](const Row &row) { parents.insert(column<qint64>(row, 0), column<qint64>(row, 1)); });
    QHash<qint64, qint64> reachedFrom;
    qint64 circles = 0;
    for (auto start = parents.keyBegin(); start != parents.keyEnd(); ++start) {
        qint64 at = *start;
        for (; parents.contains(at) && !reachedFrom.contains(at); at = parents.value(at))
            reachedFrom.insert(at, *start);
        circles += int(reachedFrom.value(at) == *start);
    }
    return circles;
}

void findWrongDigests(Database &database, FaultList &faults)
{
    for (const Table *table : allTables()) {
        if (!table->hasDerivedColumns())
            continue;
        qint64 wrong = 0;
        database.each(QString("SELECT %1, id FROM %2 WHERE NOT deleted AND batch >= 0")
                          .arg(table->columns.join(", "), table->name),
                      {}, [&](const Row &found) {
                          QVariantList row;
                          for (int i = 0; i < table->columns.size(); ++i)
                              row.append(found.value(i));
                          const QVariantList derived = table->withDerived(column<qint64>(found, int(row.size())), row);
                          wrong += int(derived.sliced(table->loggedColumns) != row.sliced(table->loggedColumns));
                      });
        faults.add(wrong, Tr::tr("Rows of “%1” whose text does not match its digest").arg(table->name));
    }
}

const QString isPublished = QStringLiteral("batch NOT IN (SELECT id FROM batch WHERE pending)");

qint64 countUnreadableRows(Database &database, const Table &table)
{
    QStringList broken;
    for (const QString &name : table.jsonColumns)
        broken.append(QString("NOT json_valid(%1)").arg(name));
    for (auto keys = table.enumKeys.begin(); keys != table.enumKeys.end(); ++keys)
        broken.append(QString("%1 NOT IN ('%2')").arg(keys.key(), keys->join("', '")));
    if (broken.isEmpty())
        return 0;
    return database.value(QString("SELECT count(*) FROM %1 WHERE %2").arg(table.name, broken.join(" OR ")))
        .toLongLong();
}

qint64 countMissingFiles(Database &database)
{
    const QString sql = "SELECT count(*) FROM (SELECT hash FROM (%1) WHERE %2 EXCEPT SELECT hash FROM blob)";
    return database.value(sql.arg(fileUsesSql("main"), isPublished)).toLongLong();
}

qint64 countDanglingReferences(Database &database)
{
    qint64 count = 0;
    database.each("PRAGMA foreign_key_check", {}, [&](const Row &row) {
        // An abandoned import is swept away in steps, and until then may refer to rows that are gone.
        const QString table = row.text(0);
        const QString published = QString("SELECT %1 FROM %2 WHERE id = ?").arg(isPublished, table);
        const bool isEntity = std::ranges::count(allTables(), table, &Table::name) > 0;
        count += int(!isEntity || database.value(published, {row.integer(1)}).toBool());
    });
    return count;
}

void checkRows(Database &database, FaultList &faults)
{
    faults.lines = findFaults(database);
    findWrongDigests(database, faults);
    qint64 altered = 0;
    database.each("SELECT hash, bytes FROM blob", {},
                  [&](const Row &row) { altered += int(blobHash(row.value(1).toByteArray()) != row.text(0)); });
    faults.add(altered, Tr::tr("Damaged images or files"));
}

} // namespace

QStringList findFaults(Database &database)
{
    FaultList faults;
    for (const Table *table : allTables())
        faults.add(countUnreadableRows(database, *table), Tr::tr("Rows of “%1” that cannot be read").arg(table->name));
    if (faults.lines.isEmpty())
        faults.add(countMissingFiles(database), Tr::tr("Missing images or files"));
    faults.add(countDanglingReferences(database), Tr::tr("References to rows that do not exist"));
    faults.add(countCriteriaInCircles(database), Tr::tr("Groups of criteria that are inside themselves"));
    faults.add(database.value(sqlFile("history_gaps")).toLongLong(), Tr::tr("Gaps in the history of edits"));
    return faults.lines;
}

QStringList checkProjectFile(const QString &path)
{
    refuseUnlessProject(path);
    FaultList faults;
    const Result<> read = attempt([&] {
        Database database(path);
        database.runScript("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; BEGIN");
        if (const QStringList pages = database.strings("PRAGMA integrity_check(10)"); pages != QStringList{"ok"}) {
            faults.lines.append(Tr::tr("The file's pages are damaged: %1").arg(excerpt(pages.join("; "), 300)));
            return;
        }
        if (formatOf(database) == formatVersion)
            checkRows(database, faults);
        else
            checkRows(*migratedCopy(database), faults);
    });
    return read ? faults.lines : faults.lines + QStringList{read.error().message};
}

} // namespace rubricator
