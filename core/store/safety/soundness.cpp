#include "core/store/safety/soundness.h"

#include "core/model/text.h"
#include "core/store/blobs.h"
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

qint64 countCriteriaInCircles(Database &database, const QString &schema)
{
    QHash<qint64, qint64> parents;
    database.each(QString("SELECT id, parent FROM %1.criterion WHERE parent AND NOT deleted").arg(schema), {},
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
        if (table->loggedColumns == table->columns.size())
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

} // namespace

QString usedBlobsSql(const QString &schema)
{
    return QString("SELECT hash FROM ("
                   "SELECT t.batch, value ->> 'hash' AS hash FROM %1.task t, json_each(t.images) UNION "
                   "SELECT r.batch, value ->> 'hash' FROM %1.response r, json_each(r.files) UNION "
                   "SELECT d.batch, value ->> 'image' FROM %1.design d, json_each(d.elements) UNION "
                   "SELECT batch, image FROM %1.design) WHERE hash <> ''")
        .arg(schema);
}

QStringList findFaults(Database &database, const QString &schema)
{
    const auto count = [&](const QString &from) { return database.value("SELECT count(*) FROM " + from).toLongLong(); };
    const QString published = QString("batch NOT IN (SELECT id FROM %1.batch WHERE pending)").arg(schema);
    FaultList faults;
    for (const Table *table : allTables()) {
        QStringList broken;
        for (const QString &name : table->jsonColumns)
            broken.append(QString("NOT json_valid(coalesce(%1, '0'))").arg(name));
        if (!broken.isEmpty())
            faults.add(count(schema + u'.' + table->name + " WHERE " + broken.join(" OR ")),
                       Tr::tr("Rows of “%1” that cannot be read").arg(table->name));
    }
    if (faults.lines.isEmpty())
        faults.add(
            count(QString("(%1 AND %2 EXCEPT SELECT hash FROM %3.blob)").arg(usedBlobsSql(schema), published, schema)),
            Tr::tr("Missing images or files"));

    // An abandoned import is swept away in steps, and until then may refer to rows that are gone.
    std::vector<std::pair<QString, qint64>> dangling;
    database.each(QString("PRAGMA %1.foreign_key_check").arg(schema), {},
                  [&](const Row &row) { dangling.emplace_back(column<QString>(row, 0), column<qint64>(row, 1)); });
    faults.add(std::ranges::count_if(
                   dangling,
                   [&](const auto &row) {
                       return std::ranges::count(allTables(), row.first, &Table::name) == 0 ||
                              database
                                  .value(QString("SELECT %1 FROM %2.%3 WHERE id = ?").arg(published, schema, row.first),
                                         {row.second})
                                  .toBool();
                   }),
               Tr::tr("References to rows that do not exist"));
    faults.add(countCriteriaInCircles(database, schema), Tr::tr("Groups of criteria that are inside themselves"));
    faults.add(
        count(
            QString(
                "%1.change c WHERE follows AND NOT EXISTS (SELECT 1 FROM %1.change WHERE row = c.row AND field = c.field AND id = c.follows)")
                .arg(schema)),
        Tr::tr("Gaps in the history of edits"));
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
        if (database.value("PRAGMA user_version") != formatVersion)
            return; // the rest describes the newest format
        faults.lines = findFaults(database, "main");
        findWrongDigests(database, faults);
        qint64 altered = 0;
        database.each("SELECT hash, bytes FROM blob", {}, [&](const Row &row) {
            altered += int(blobHash(row.value(1).toByteArray()) != row.value(0).toString());
        });
        faults.add(altered, Tr::tr("Damaged images or files"));
    });
    return read ? faults.lines : faults.lines + QStringList{read.error().message};
}

} // namespace rubricator
