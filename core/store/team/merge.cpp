#include "core/store/team/merge.h"

#include "core/store/change_log.h"
#include "core/store/settings.h"
#include "core/store/table.h"
#include "core/store/team/conflicts.h"
#include "core/store/team/lending.h"
#include "core/store/verdicts.h"

#include <map>

namespace rubricator {

namespace {

/// The columns as one value that can be compared.
QString rowText(const Table &table, const QString &alias)
{
    QStringList parts;
    for (const QString &name : table.columns.sliced(1) + table.columns.first(1))
        parts.append(QString("quote(%1.%2)").arg(alias, name));
    return parts.join(" || ',' || ");
}

struct Containment {
    QString outer;
    QString inner;
    QString pairs; ///< SQL for each container with each member.
};

/// What people write, inside what would take it along if that were deleted.
const std::vector<Containment> &containments()
{
    const auto pairs = [](const char *container, const char *from) {
        return QString("SELECT %1 AS container, m.id AS member FROM %2")
            .arg(QLatin1String(container), QLatin1String(from));
    };
    const char *criteria = "main.criterion m JOIN main.rubric r ON r.id = m.rubric JOIN main.task t ON t.id = r.task";
    static const std::vector<Containment> all{
        {"rubric", "criterion", pairs("m.rubric", "main.criterion m")},
        {"task", "criterion", pairs("t.id", criteria)},
        {"task", "rubric", pairs("m.task", "main.rubric m")},
        {"task", "response", pairs("m.task", "main.response m")},
        {"batch", "task", pairs("m.batch", "main.task m")},
        {"batch", "response", pairs("m.batch", "main.response m")},
        {"batch", "response", pairs("t.batch", "main.response m JOIN main.task t ON t.id = m.task")},
        {"batch", "rubric", pairs("m.batch", "main.rubric m")},
        {"batch", "rubric", pairs("t.batch", "main.rubric m JOIN main.task t ON t.id = m.task")},
        {"batch", "criterion", pairs("t.batch", criteria)},
        {"batch", "criterion", pairs("r.batch", "main.criterion m JOIN main.rubric r ON r.id = m.rubric")}};
    return all;
}

class FileMerger
{
public:
    FileMerger(Store &store, qint64 file, MergedFile &report)
        : m_store(store), m_database(store.database()), m_file(file), m_report(report),
          m_intoAssignment(assigneeOf(store)),
          m_lastOwnChange(m_database.value("SELECT coalesce(max(sequence), 0) FROM main.change").toLongLong())
    {
    }

    void merge()
    {
        uniteLogs();
        findChangedRows();
        const QString newVerdicts = idList(selectIds<Verdict>(
            m_database,
            "SELECT id FROM staged.verdict v WHERE file = ? AND NOT deleted AND NOT EXISTS (SELECT 1 FROM main.verdict WHERE id = v.id)",
            {m_file}));
        for (const Table *table : sharedTables())
            addRows(*table);
        contestDeletions();
        for (const auto &[row, pending] : m_rows)
            resolve(row, pending);
        if (m_intoAssignment || m_broughtLentRows)
            noteStandIns();
        for (const Id<Rubric> rubric : selectIds<Rubric>(
                 m_database, "SELECT rubric FROM main.criterion WHERE id IN (SELECT row FROM main.conflict UNION ALL "
                             "SELECT row FROM arrived) GROUP BY 1"))
            mendTree(m_store, rubric);
        countVerdictsThatLapse(newVerdicts);
        m_database.run(
            "INSERT OR IGNORE INTO main.import_key SELECT key, row, batch FROM staged.import_key WHERE file = ?",
            {m_file});
    }

    bool broughtLentRows() const { return m_broughtLentRows; }

private:
    struct PendingRow {
        const Table *table = nullptr;
        bool takesTheirs = false; ///< For the fields that nobody has edited.
    };

    void uniteLogs()
    {
        m_database.run(
            "INSERT INTO main.edit SELECT id, author, created, undoes, label FROM staged.edit WHERE file = ? "
            "ON CONFLICT DO UPDATE SET label = excluded.label WHERE label = '' AND excluded.label <> ''",
            {m_file});

        m_database.run(
            "INSERT INTO main.change (id, edit, follows, depth, entity, row, field, old, new) "
            "SELECT id, edit, follows, depth, entity, row, field, old, new FROM staged.change t WHERE file = ? AND NOT EXISTS "
            "(SELECT 1 FROM main.change WHERE row = t.row AND field = t.field AND id = t.id AND follows = t.follows) ORDER BY rowid",
            {m_file});
        if (m_database.value("SELECT changes()").toBool())
            m_store.touch(tableNamed("batch"));
        m_database.run("DELETE FROM arrived");
        m_database.run(
            "INSERT INTO arrived SELECT id, edit, entity, row, field, new FROM main.change WHERE sequence > ? AND field = 'deleted' AND "
            "entity IN ('task', 'response', 'rubric', 'criterion', 'batch')",
            {m_lastOwnChange});
        m_database.run(
            "INSERT OR IGNORE INTO main.conflict SELECT row, field, entity FROM staged.conflict WHERE file = ?",
            {m_file});
    }

    void findChangedRows()
    {
        for (const Table *table : sharedTables()) {
            // A lent row gives way to a whole one, or to an update. Of two rows that a job wrote under one id, such as
            // a judge's two answers to one question, the same one stays in every copy.
            const QString takesTheirs =
                QString(
                    "iif(o.batch < 0, t.batch >= 0 OR %1, t.batch >= 0 AND NOT EXISTS (SELECT 1 FROM main.change WHERE row = o.id) AND %2 > %3)")
                    .arg(QString::number(int(m_intoAssignment)), rowText(*table, "t"), rowText(*table, "o"));
            m_database.each(
                QString(
                    "SELECT * FROM (SELECT o.id, %1 AS takes FROM staged.%2 t CROSS JOIN main.%2 o ON o.id = t.id WHERE file = ?) x "
                    "WHERE takes OR EXISTS (SELECT 1 FROM main.change WHERE row = x.id AND +sequence > ?)")
                    .arg(takesTheirs, table->name),
                {m_file, m_lastOwnChange},
                [&](const Row &row) { m_rows[column<qint64>(row, 0)] = {table, column<bool>(row, 1)}; });
        }
    }

    /// A field stays a stand-in only while every file that has brought its row held one.
    void noteStandIns()
    {
        m_database.run(
            "DELETE FROM main.withheld AS o WHERE row IN (SELECT row FROM staged.withheld WHERE file = ?) AND NOT EXISTS "
            "(SELECT 1 FROM staged.withheld WHERE file = ? AND row = o.row AND field = o.field)",
            {m_file, m_file});
        m_database.run(
            "INSERT INTO main.withheld SELECT row, field FROM staged.withheld WHERE file = ? AND row NOT IN (SELECT row FROM main.withheld)",
            {m_file});
    }

    void countVerdictsThatLapse(const QString &ids)
    {
        const Meanings meanings = loadMeanings(m_store);
        m_database.each(
            "SELECT v.task_digest, v.response_digest, v.criterion_digest, t.digest, r.digest, c.digest, "
            "NOT EXISTS (SELECT 1 FROM live_verdict WHERE id = v.id) FROM main.verdict v "
            "CROSS JOIN main.response r ON r.id = v.response CROSS JOIN main.task t ON t.id = r.task CROSS JOIN main.criterion c ON c.id = v.criterion "
            "WHERE v.id IN (SELECT value FROM json_each(?))",
            {ids}, [&](const Row &row) {
                const auto judged = [&](int at) {
                    return Judged{column<Digest>(row, at), column<Digest>(row, at + 1), column<Digest>(row, at + 2)};
                };
                if (column<bool>(row, 6))
                    ++m_report.orphaned;
                else if (!meanings.same(judged(0), judged(3)))
                    ++m_report.stale;
            });
    }

    void addRows(const Table &table)
    {
        m_database.each(
            QString(
                "INSERT INTO main.%1 (id, %2) SELECT id, max(batch, %3), %4 FROM staged.%1 WHERE file = ? ON CONFLICT DO NOTHING RETURNING deleted, batch")
                .arg(table.name, table.columns.join(", "), QString::number(lentBatch),
                     table.columns.sliced(1).join(", ")),
            {m_file}, [&](const Row &row) {
                if (!column<bool>(row, 0))
                    ++m_report.added[table.name];
                m_broughtLentRows |= column<qint64>(row, 1) < 0;
                m_store.touch(table);
            });
    }

    /// Writing inside something that the other side deleted counts as keeping it. The change that says so is named
    /// after the deletion, and so is the same wherever the two first meet.
    void contestDeletions()
    {
        const QString onlyOurs =
            "+%1.sequence <= ? AND NOT EXISTS (SELECT 1 FROM staged.change WHERE file = ? AND id = %1.id AND "
            "field = 'deleted' AND entity IN ('task', 'response', 'rubric', 'criterion', 'batch'))";
        const QString pairs =
            "SELECT d.id, min(w.edit), d.entity, d.row FROM %1 WHERE d.field = 'deleted' AND d.new = 1 AND w.field = 'deleted' AND w.new = 0 AND %2 GROUP BY d.id";
        std::vector<QVariantList> contests;
        const auto note = [&](const Row &row) {
            contests.push_back(
                {Hasher().add(u"kept").add(column<qint64>(row, 0)).digest(), row.value(1), row.value(2), row.value(3)});
        };
        for (const auto &[outer, inner, held] : containments()) {
            m_database.each(
                pairs.arg(
                    QString(
                        "arrived w CROSS JOIN (%1) h ON h.member = w.row CROSS JOIN main.change d ON d.row = h.container")
                        .arg(held),
                    "w.entity = ? AND " + onlyOurs.arg("d")),
                {inner, m_lastOwnChange, m_file}, note);
            m_database.each(
                pairs.arg(
                    QString(
                        "arrived d CROSS JOIN (%1) h ON h.container = d.row CROSS JOIN main.change w ON w.row = h.member")
                        .arg(held),
                    "d.entity = ? AND " + onlyOurs.arg("w")),
                {outer, m_lastOwnChange, m_file}, note);
        }
        for (const QVariantList &contest : contests) {
            m_database.run(
                "INSERT INTO main.change (id, edit, follows, depth, entity, row, field, old, new) SELECT ?, ?, 0, 0, ?, ?, 'deleted', 0, 0 "
                "WHERE NOT EXISTS (SELECT 1 FROM main.change WHERE row = ? AND id = ?)",
                contest + QVariantList{contest[3], contest[0]});
            m_rows.try_emplace(contest[3].toLongLong(), PendingRow{&tableNamed(contest[2].toString())});
        }
    }

    void resolve(qint64 id, const PendingRow &pending)
    {
        const Table &table = *pending.table;
        const QVariantList before = m_store.readRow(table, id).value();
        QVariantList after = before;
        const QStringList onlyOursIsReal =
            !pending.takesTheirs
                ? QStringList()
                : m_database.strings(
                      "SELECT field FROM staged.withheld WHERE file = ? AND row = ? AND field <> 'deleted' EXCEPT SELECT field FROM main.withheld WHERE row = ?",
                      {m_file, id, id});
        if (pending.takesTheirs)
            m_database.each(
                QString("SELECT %1 FROM staged.%2 WHERE file = ? AND id = ?").arg(table.columns.join(", "), table.name),
                {m_file, id}, [&](const Row &row) {
                    for (int i = 0; i < after.size(); ++i)
                        after[i] = onlyOursIsReal.contains(table.columns[i]) ? before[i] : row.value(i);
                });
        if (after[Table::batchColumn].toLongLong() < 0)
            after[Table::batchColumn] = before[Table::batchColumn];
        for (const QString &field : m_database.strings("SELECT DISTINCT field FROM main.change WHERE row = ?", {id})) {
            const qsizetype index = table.columns.first(table.loggedColumns).indexOf(field);
            const std::vector<Head> heads = headsOf(m_database, id, field);
            if (index < 0 || heads.empty())
                throw Error(Tr::tr("“%1” is damaged, or was changed by another program. Ask for it to be sent again.")
                                .arg(m_report.file.name),
                            Error::Damaged);
            after[index] = heads.front().value;
            if (std::ranges::count(heads, after[index], &Head::value) < std::ssize(heads))
                noteConflict(m_store, table, id, field);
        }
        after = table.withDerived(id, after);
        if (after == before)
            return;
        const bool deleted = after[Table::deletedColumn].toBool() && !before[Table::deletedColumn].toBool();
        ++(deleted ? m_report.deleted : m_report.updated);
        if (m_report.altered.size() < 50)
            m_report.altered.push_back({table.name, id, deleted});
        m_store.writeRow(table, id, after);
    }

    Store &m_store;
    Database &m_database;
    qint64 m_file;
    MergedFile &m_report;
    bool m_intoAssignment;
    qint64 m_lastOwnChange;
    std::map<qint64, PendingRow> m_rows; ///< Those that both sides have, and that may change.
    bool m_broughtLentRows = false;
};

} // namespace

std::vector<MergedFile> mergeIncoming(Store &store, const Incoming &incoming, Progress &progress)
{
    Database &database = store.database();
    const CacheSize roomy(database, 160'000);
    store.attach(incoming.path(), "staged");
    database.runScript(
        "PRAGMA defer_foreign_keys = ON;"
        "CREATE TEMP TABLE arrived (id INTEGER, edit INTEGER, entity TEXT, row INTEGER, field TEXT, new)");
    std::vector<MergedFile> reports;
    bool needsLentFiles = false;
    for (const Incoming::File &file : incoming.files()) {
        progress.report(double(reports.size()) / double(incoming.files().size()));
        const auto number = qint64(reports.size());
        FileMerger merger(store, number, reports.emplace_back(MergedFile{file}));
        merger.merge();
        needsLentFiles |= merger.broughtLentRows();
    }
    const bool isAssignment(assigneeOf(store));
    database.run(
        "INSERT INTO main.blob SELECT hash, 0, bytes FROM staged.blob WHERE batch = 0 OR ? ON CONFLICT DO UPDATE SET batch = 0",
        {needsLentFiles || isAssignment});
    for (const QString &table : isAssignment ? QStringList{"task", "design"} : QStringList())
        database.run("UPDATE main." + table +
                         " SET batch = iif(id IN (SELECT subject FROM live_assignment), ?, ?) WHERE batch < 0",
                     {lentBatch, withdrawnBatch});
    database.run("DROP TABLE temp.arrived");
    return reports;
}

} // namespace rubricator
