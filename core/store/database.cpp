#include "core/store/database.h"

#include "core/model/error.h"
#include "core/model/id.h"

#include <QFileInfo>
#include <QMetaType>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSqlError>

namespace rubricator {

Database::Database(const QString &path)
    : m_path(path), m_connection(QSqlDatabase::addDatabase("QSQLITE", QString::number(reserveIds(1))))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=15000");
    if (!m_connection.open()) {
        const QSqlError error = m_connection.lastError();
        close();
        fail(error);
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    m_prepared.clear();
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::each(const QString &sql, const QVariantList &arguments, const RowHandler &onRow)
{
    if (m_recording && !sql.startsWith(u"SELECT"))
        m_recording->emplace_back(sql, arguments);
    // The statement leaves the cache while it runs, so that `onRow` may run the same SQL again.
    std::unique_ptr<QSqlQuery> query = std::move(m_prepared[sql]);
    if (!query) {
        query = std::make_unique<QSqlQuery>(m_connection);
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            fail(query->lastError());
    }
    for (int i = 0; i < arguments.size(); ++i) {
        // Qt would bind a null QString as NULL.
        const bool empty = arguments[i].typeId() == QMetaType::QString && arguments[i].toString().isEmpty();
        query->bindValue(i, empty ? QVariant(QLatin1String("")) : arguments[i]);
    }
    if (!query->exec())
        fail(query->lastError());
    while (onRow && query->next())
        onRow(*query);
    if (query->lastError().isValid())
        fail(query->lastError());
    query->finish();
    m_prepared[sql] = std::move(query);
}

QVariant Database::value(const QString &sql, const QVariantList &arguments)
{
    QVariant found;
    each(sql, arguments, [&](const QSqlQuery &row) { found = row.isNull(0) ? QVariant() : row.value(0); });
    return found;
}

QStringList Database::strings(const QString &sql, const QVariantList &arguments)
{
    QStringList found;
    each(sql, arguments, [&](const QSqlQuery &row) { found.append(row.value(0).toString()); });
    return found;
}

void Database::runScript(const QString &script)
{
    static const QRegularExpression comment("--[^\n]*");
    for (const QString &statement : QString(script).remove(comment).split(u';')) {
        QSqlQuery query(m_connection);
        if (!statement.trimmed().isEmpty() && !query.exec(statement.trimmed()))
            fail(query.lastError());
    }
}

void Database::rollBack()
{
    QSqlQuery(m_connection).exec("ROLLBACK");
}

SmallCache::SmallCache(Database &database)
    : m_database(database), m_usualSize(database.value("PRAGMA cache_size").toString())
{
    database.runScript("PRAGMA cache_size = -800");
}

SmallCache::~SmallCache()
{
    std::ignore = attempt([this] { m_database.runScript("PRAGMA cache_size = " + m_usualSize); });
}

Attached::Attached(Database &database, const QString &path, QString name)
    : m_database(database), m_name(std::move(name))
{
    database.run("ATTACH ? AS " + m_name, {path});
}

Attached::~Attached()
{
    m_database.rollBack();
    std::ignore = attempt([this] { m_database.run("DETACH " + m_name); });
}

void Database::fail(const QSqlError &error) const
{
    enum Code {
        Busy = 5,
        Locked = 6,
        ReadOnly = 8,
        Io = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        TooBig = 18,
        NotADatabase = 26
    };
    const QString name = QFileInfo(m_path).fileName();
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case Locked:
        throw Error(Tr::tr("Another program keeps “%1” locked. Close it and try again.").arg(name), Error::Busy);
    case ReadOnly: throw Error(Tr::tr("“%1” is read-only, so the change was not saved.").arg(name), Error::ReadOnly);
    case Full:
        throw Error(Tr::tr("The disk that holds “%1” is full. Free some space and try again.").arg(name), Error::Io);
    case Io:
    case CannotOpen:
        throw Error(Tr::tr("“%1” could not be read or written (%2). Check that its disk is connected and has space.")
                        .arg(name, error.databaseText()),
                    Error::Io);
    case TooBig: throw Error(Tr::tr("A project cannot hold a single file of more than 1 GB."));
    case Corrupt:
    case NotADatabase:
        throw Error(Tr::tr("“%1” is damaged (%2). It was left as it is; open a backup or an earlier copy.")
                        .arg(name, error.databaseText()),
                    Error::Damaged);
    default: throw Error(Tr::tr("The project file “%1” reported an error: %2").arg(name, error.text()), Error::Io);
    }
}

} // namespace rubricator
