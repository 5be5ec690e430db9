#pragma once

#include <QHash>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <memory>
#include <unordered_map>

namespace rubricator {

/// One SQLite connection, for the thread that made it. Failures throw Error. Not for use outside core/store.
class Database
{
public:
    using RowHandler = std::function<void(const QSqlQuery &)>;
    using Statements = std::vector<std::pair<QString, QVariantList>>;

    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    void each(const QString &sql, const QVariantList &arguments, const RowHandler &onRow);
    void run(const QString &sql, const QVariantList &arguments = {}) { each(sql, arguments, {}); }
    /// The first column of the only row; invalid when there is none.
    QVariant value(const QString &sql, const QVariantList &arguments = {});
    QStringList strings(const QString &sql, const QVariantList &arguments = {});
    void runScript(const QString &script);
    /// Never throws: SQLite may already have rolled back by itself.
    void rollBack();

    const QString &path() const { return m_path; }
    /// Appends each statement that writes to `list`, until called with null.
    void recordWrites(Statements *list) { m_recording = list; }

private:
    [[noreturn]] void fail(const QSqlError &error) const;
    void close();

    QString m_path;
    QSqlDatabase m_connection;
    Statements *m_recording = nullptr;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
};

/// A second file on a connection, under another name, for as long as this lives. What is not committed by then is
/// rolled back.
class Attached
{
public:
    Attached(Database &database, const QString &path, QString name);
    ~Attached();
    Q_DISABLE_COPY_MOVE(Attached)

private:
    Database &m_database;
    QString m_name;
};

/// For reading many pages once. A small cache reuses its memory, where a large one would ask the system for more at
/// every page, under a lock that all threads share.
class SmallCache
{
public:
    explicit SmallCache(Database &database);
    ~SmallCache();
    Q_DISABLE_COPY_MOVE(SmallCache)

private:
    Database &m_database;
    QString m_usualSize;
};

} // namespace rubricator
