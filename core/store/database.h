#pragma once

#include <QStringList>
#include <QVariant>

#include <functional>
#include <memory>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace rubricator {

/// The row that a query has reached. NULL reads as zero or as empty.
class Row
{
public:
    explicit Row(sqlite3_stmt *statement) : m_statement(statement) {}

    int size() const;
    bool isNull(int index) const;
    qint64 integer(int index) const;
    double real(int index) const;
    QString text(int index) const;
    /// A blob, or a text in UTF-8. It holds until the next row.
    QByteArrayView bytes(int index) const;
    /// In the type that is stored; invalid for NULL.
    QVariant value(int index) const;

private:
    sqlite3_stmt *m_statement;
};

/// One SQLite connection, for one thread at a time. Failures throw Error. Only for core/store and core/sync.
class Database
{
public:
    using RowHandler = std::function<void(const Row &)>;
    using Statements = std::vector<std::pair<QString, QVariantList>>;

    enum Access {
        ReadWrite, ///< Makes the file if there is none.
        Untouched, ///< Reads a file without changing it or leaving anything beside it.
        /// Not that file, but an empty one under its name. The system deletes it however the process ends.
        Scratch,
    };

    explicit Database(const QString &path, Access access = ReadWrite);

    ~Database() = default;
    Q_DISABLE_COPY_MOVE(Database)

    void each(const QString &sql, const QVariantList &arguments, const RowHandler &onRow);
    void run(const QString &sql, const QVariantList &arguments = {}) { each(sql, arguments, {}); }
    /// The first column of the only row; invalid when there is none.
    QVariant value(const QString &sql, const QVariantList &arguments = {});
    QStringList strings(const QString &sql, const QVariantList &arguments = {});
    void runScript(const QString &script);
    /// Never throws: SQLite may already have rolled back by itself.
    void rollBack();
    /// Starts a write transaction, unless another connection has one. It does not wait.
    bool tryBeginWrite();
    /// Whether the last statement wrote a row.
    bool wroteRows() const;
    /// Whether a commit would fail, for a deferred reference to a row that is not there.
    bool hasDanglingReferences() const;
    /// The pages in the write-ahead log after this connection's last commit.
    int loggedPages() const { return m_loggedPages; }

    /// Replaces all that this database holds.
    void copyFrom(Database &source);
    /// Calls `watch` every few milliseconds of `work`'s statements. If it throws, so does the statement.
    void watching(const std::function<void()> &watch, const std::function<void()> &work);

    const QString &path() const { return m_path; }
    /// Appends each statement that writes to `list`, until called with null.
    void recordWrites(Statements *list) { m_recording = list; }

private:
    struct Release {
        void operator()(sqlite3 *connection) const;
        void operator()(sqlite3_stmt *statement) const;
    };
    using Statement = std::unique_ptr<sqlite3_stmt, Release>;

    Statement prepare(const QString &sql);
    void check(int code) const;

    QString m_path;
    std::unique_ptr<sqlite3, Release> m_connection;
    int m_loggedPages = 0;
    Statements *m_recording = nullptr;
    std::unordered_map<QString, Statement> m_prepared;
};

/// The text of resources/sql/NAME.sql.
QString sqlFile(const char *name);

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

/// Another size for a connection's page cache, for as long as this lives.
class CacheSize
{
public:
    /// For reading many pages once. A small cache reuses its memory, where a large one would ask the system for more
    /// at every page, under a lock that all threads share.
    static constexpr int forOnePass = 800;

    CacheSize(Database &database, int kilobytes);
    ~CacheSize();
    Q_DISABLE_COPY_MOVE(CacheSize)

private:
    Database &m_database;
    QString m_usualSize;
};

} // namespace rubricator
