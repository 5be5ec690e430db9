#include "core/store/store.h"

#include "core/model/application.h"
#include "core/store/database.h"
#include "core/store/presence.h"
#include "core/store/project_file.h"
#include "core/store/table.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>

#include <mutex>

namespace rubricator {

/// Queues this process's writers to one file, edits first. SQLite's own lock would make them poll for it.
struct WriteGate {
    static std::shared_ptr<WriteGate> forFile(const QString &path, bool make = true)
    {
        static std::mutex guard;
        static QHash<QString, std::weak_ptr<WriteGate>> gates;
        const std::scoped_lock lock(guard);
        std::shared_ptr<WriteGate> gate = gates.value(path).lock();
        if (!gate && make)
            gates[path] = gate = std::make_shared<WriteGate>(path);
        return gate;
    }

    std::unique_lock<std::mutex> enter(bool forEdit)
    {
        while (!forEdit && editsWaiting > 0)
            QThread::usleep(100);
        editsWaiting += int(forEdit);
        std::unique_lock lock(mutex);
        editsWaiting -= int(forEdit);
        return lock;
    }

    explicit WriteGate(const QString &path) : presence(path) {}

    Presence presence;
    std::mutex mutex;
    std::atomic<int> editsWaiting = 0;
};

struct Store::UnsavedEdit {
    Edit edit;
    qint64 follows = 0; ///< Its statements hold only while this is the last change.
    Database::Statements statements;
    Changes changes;
};

Store::Store(const QString &path) : m_database(std::make_unique<Database>(path))
{
    m_database->runScript(QString::fromUtf8(resource("sql/connect.sql")));
    m_gate = WriteGate::forFile(path); // now that the write-ahead log is open
}

Store::~Store() = default;

const QString &Store::path() const
{
    return m_database->path();
}

bool Store::isOpen(const QString &path)
{
    return WriteGate::forFile(QFileInfo(path).canonicalFilePath(), false) != nullptr;
}

void Store::snapshot(const std::function<void()> &read)
{
    if (m_inSnapshot || m_changes) {
        read();
        return;
    }
    m_database->run("BEGIN");
    m_inSnapshot = true;
    const auto end = qScopeGuard([&] {
        m_inSnapshot = false;
        m_database->rollBack();
    });
    read();
}

Changes Store::edit(const Edit &edit, const std::function<void()> &change)
{
    if (!edit.keptOnFailure) {
        Changes changes = transact(&edit, change);
        if (!changes.isEmpty())
            m_unsaved.reset();
        return changes;
    }
    auto record = std::make_unique<UnsavedEdit>(UnsavedEdit{edit});
    auto keep = qScopeGuard([&] {
        if (!record->changes.isEmpty())
            m_unsaved = std::move(record);
    });
    Changes changes = transact(&edit, [&] {
        record->follows = lastChange();
        m_database->recordWrites(&record->statements);
        const auto stop = qScopeGuard([&] { m_database->recordWrites(nullptr); });
        change();
        record->changes = *m_changes;
    });
    keep.dismiss();
    if (!changes.isEmpty())
        m_unsaved.reset();
    return changes;
}

qint64 Store::lastChange()
{
    return m_database->value("SELECT max(sequence) FROM change").toLongLong();
}

Changes Store::saveAgain()
{
    Changes changes = transact(&m_unsaved->edit, [&] {
        if (lastChange() != m_unsaved->follows) {
            m_unsaved.reset();
            throw Error(Tr::tr("The project has changed since then. Please make that edit again."));
        }
        for (const auto &[sql, arguments] : m_unsaved->statements)
            m_database->run(sql, arguments);
        *m_changes = m_unsaved->changes;
    });
    m_unsaved.reset();
    return changes;
}

void Store::forgetUnsavedEdit()
{
    m_unsaved.reset();
}

Changes Store::bulk(const std::function<void()> &change)
{
    return transact(nullptr, change);
}

bool Store::editWaiting() const
{
    return m_gate->editsWaiting > 0;
}

Changes Store::transact(const Edit *edit, const std::function<void()> &change)
{
    Q_ASSERT(!m_changes && !m_inSnapshot);
    const std::unique_lock turn = m_gate->enter(edit != nullptr);
    m_database->run("BEGIN IMMEDIATE");
    m_edit = edit;
    m_editNoted = false;
    m_changes.emplace();
    auto rollBack = qScopeGuard([&] { m_database->rollBack(); });
    const auto leave = qScopeGuard([&] {
        m_edit = nullptr;
        m_changes.reset();
        m_attached.reset();
    });

    change();
    if (edit && edit->rehearsal)
        return {};
    const QStringList touched = m_changes->entities();
    if (!touched.isEmpty())
        refuseUnlessWritable(path());
    for (const QString &entity : touched)
        m_database->run("INSERT INTO stamp VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1", {entity});
    m_database->run("COMMIT");
    rollBack.dismiss();

    for (const QString &entity : touched)
        ++m_stamps[entity];
    return m_changes->touches<Batch>() ? Changes::everything() : *m_changes;
}

std::optional<QVariantList> Store::readRow(const Table &table, qint64 id)
{
    std::optional<QVariantList> found;
    m_database->each(table.selectRow, {id}, [&](const Row &row) {
        found.emplace();
        for (int i = 0; i < table.columns.size(); ++i)
            found->append(row.value(i));
    });
    return found;
}

void Store::writeRow(const Table &table, qint64 id, QVariantList row)
{
    Q_ASSERT(m_changes && id != 0);
    row.append(id);
    m_database->run(table.upsert, row);
    if (!m_batch)
        m_changes->add(table.name, id);
}

void Store::touch(const Table &table)
{
    if (m_edit)
        noteEdit();
    m_changes->addUnknownRows(table.name);
}

void Store::attach(const QString &path, const QString &name)
{
    Q_ASSERT(m_changes && !m_attached);
    m_attached = std::make_unique<Attached>(*m_database, path, name);
}

std::unique_ptr<Store> Store::twin()
{
    if (!m_inSnapshot || m_batch)
        return nullptr;
    const QString commits = "SELECT sum(count) FROM stamp";
    auto other = std::make_unique<Store>(path());
    other->m_database->run("BEGIN");
    other->m_inSnapshot = true;
    return other->m_database->value(commits) == m_database->value(commits) ? std::move(other) : nullptr;
}

void Store::write(const Table &table, qint64 id, const QVariantList &values)
{
    QVariantList row = QVariantList{m_batch.value, qint64(0)} + values;
    if (!m_edit) {
        writeRow(table, id, std::move(row));
        return;
    }
    const std::optional<QVariantList> before = readRow(table, id);
    // An imported row stays in its batch. One with a derived id may be written anew after its import was taken back.
    if (before && (before->at(Table::batchColumn) == id ||
                   !m_database->value("SELECT ? IN hidden_batch", {before->at(Table::batchColumn)}).toBool()))
        row[Table::batchColumn] = before->at(Table::batchColumn);
    writeLogged(table, id, before, row);
}

void Store::markDeleted(const Table &table, qint64 id)
{
    const std::optional<QVariantList> before = readRow(table, id);
    if (!before)
        return;
    QVariantList after = *before;
    after[Table::deletedColumn] = qint64(1);
    if (m_edit)
        writeLogged(table, id, before, after);
    else
        writeRow(table, id, after);
}

void Store::joinBatch(Id<Batch> batch)
{
    m_batch = batch;
    m_database->run("INSERT INTO own_batch VALUES (?)", {batch.value});
    // Nothing of a batch is acknowledged until the edit that publishes it, which syncs the whole log.
    m_database->run("PRAGMA synchronous = NORMAL");
}

Changes Store::outsideChanges()
{
    Changes changes;
    m_database->each("SELECT entity, count FROM stamp", {}, [&](const Row &row) {
        const auto entity = column<QString>(row, 0);
        if (const auto count = column<qint64>(row, 1); std::exchange(m_stamps[entity], count) != count)
            changes.addUnknownRows(entity);
    });
    return changes.touches<Batch>() ? Changes::everything() : changes;
}

void Store::neverCheckpoint()
{
    m_database->run("PRAGMA wal_autocheckpoint = 0");
}

void Store::checkpoint()
{
    m_database->run("PRAGMA wal_checkpoint(PASSIVE)");
}

} // namespace rubricator
