#include "core/store/project_file.h"

#include "core/model/application.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/setting.h"
#include "core/store/database.h"
#include "core/store/safety/backups.h"
#include "core/store/store.h"

#include "core/model/files.h"
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>
#include <QtEndian>

namespace rubricator {

namespace {

constexpr qint32 applicationId = 0x52554252; // "RUBR"
constexpr qint64 checkedAtOpenBytes = 32 * limits::megabyte;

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

/// Reads the header by hand: merely opening another program's database can roll back its journal.
void inspectHeader(const QFileInfo &info)
{
    if (!info.exists())
        throw Error(Tr::tr("There is no project at “%1”.").arg(QDir::toNativeSeparators(info.filePath())),
                    Error::NotFound);
    if (Store::isOpen(info.filePath()))
        return;
    QFile file(info.filePath());
    if (info.isFile() && !file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("“%1” cannot be read: %2").arg(info.fileName(), file.errorString()), Error::Io);
    const QByteArray header = info.isFile() ? file.read(100) : QByteArray();
    if (header.size() < 100 || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<qint32>(header.data() + 68) != applicationId)
        throw Error(
            Tr::tr("“%1” is not a Rubricator project. To bring in its contents, import it.").arg(info.fileName()),
            Error::NotAProject);
    refuseNewer(info.filePath(), qFromBigEndian<qint32>(header.data() + 60));
}

bool isWritable(const QFileInfo &info)
{
    // An administrator may write anything, but the marks still say what the owner wants.
    return info.isWritable() && (info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

void migrate(Database &database)
{
    const auto version = [&] { return database.value("PRAGMA user_version").toInt(); };
    refuseNewer(database.path(), version());
    if (version() == formatVersion)
        return;
    database.run("BEGIN EXCLUSIVE");
    for (int next = version() + 1; next <= formatVersion; ++next) {
        database.runScript(QString::fromUtf8(resource(QString("migrations/%1.sql").arg(next))));
        database.run(QString("PRAGMA user_version = %1").arg(next));
    }
    database.run("COMMIT");
}

void refuseDamaged(Database &database)
{
    if (database.value("PRAGMA quick_check(1)").toString() != u"ok")
        throw Error(Tr::tr("“%1” is damaged. It was left as it is; open a backup or an earlier copy.")
                        .arg(QFileInfo(database.path()).fileName()),
                    Error::Damaged);
}

/// A project has none, and someone else's would run on our writes.
void dropTriggers(Database &database)
{
    for (QString name : database.strings("SELECT name FROM sqlite_schema WHERE type = 'trigger'"))
        database.run("DROP TRIGGER \"" + name.replace(u'"', "\"\"") + u'"');
}

} // namespace

void refuseUnlessProject(const QString &path)
{
    inspectHeader(QFileInfo(path));
}

void refuseUnlessWritable(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(
            Tr::tr(
                "“%1” has been moved or deleted, so the change was not saved. Put it back, or use File → Save a backup before you close it.")
                .arg(info.fileName()),
            Error::Io);
    if (!isWritable(info))
        throw Error(Tr::tr("“%1” is read-only, so the change was not saved.").arg(info.fileName()), Error::ReadOnly);
}

void writeThroughDraft(const QString &path, const std::function<void(const QString &)> &write)
{
    const QFileInfo info(path);
    if (!info.dir().exists())
        throw Error(Tr::tr("The folder “%1” does not exist.").arg(QDir::toNativeSeparators(info.path())),
                    Error::NotFound);
    if (!isWritable(QFileInfo(info.absolutePath())))
        throw Error(Tr::tr("The folder “%1” is read-only.").arg(QDir::toNativeSeparators(info.absolutePath())),
                    Error::ReadOnly);
    const QString draft = path + "-new" + QString::number(reserveIds(1), 16);
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    write(draft);
    // A log left by a deleted project of the same name would be replayed into this one.
    for (const QString &leftover : {path + "-wal", path + "-shm"})
        QFile::remove(leftover);
    if (const QString error = moveOver(draft, path); !error.isEmpty())
        throw Error(Tr::tr("“%1” could not be created: %2").arg(info.fileName(), error), Error::Io);
}

void copyFile(const QString &from, const QString &to)
{
    if (QFile file(from); !file.copy(to) || !QFile::setPermissions(to, file.permissions() | QFile::WriteOwner))
        throw Error(Tr::tr("“%1” could not be created: %2").arg(QFileInfo(to).fileName(), file.errorString()),
                    Error::Io);
}

void copyProjectFile(const QString &from, const QString &to)
{
    Database database(from);
    copyProjectFile(database, to);
}

void copyProjectFile(Database &from, const QString &to)
{
    if ((QFileInfo::exists(to) && QFileInfo(to) == QFileInfo(from.path())) || QFileInfo::exists(to + "-wal"))
        throw Error(Tr::tr("“%1” is open. Choose another name.").arg(QFileInfo(to).fileName()));
    writeThroughDraft(to, [&](const QString &draft) {
        from.run("VACUUM INTO ?", {draft});
        Database(draft).run(QString("PRAGMA application_id = %1").arg(applicationId)); // a commit, which syncs the file
    });
}

void makeCheckedCopy(const QString &from, const QString &to)
{
    inspectHeader(QFileInfo(from));
    QFileInfo::exists(from + "-wal") ? copyProjectFile(from, to) : copyFile(from, to);
    Database database(to);
    database.runScript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
    refuseDamaged(database);
    dropTriggers(database);
    migrate(database);
}

void createProjectFile(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() && (info.isDir() || info.size() > 0))
        throw Error(Tr::tr("“%1” already exists. Choose another name.").arg(info.fileName()));
    writeThroughDraft(path, [](const QString &draft) {
        Database database(draft);
        database.runScript(QString("PRAGMA page_size = 8192; PRAGMA application_id = %1").arg(applicationId));
        migrate(database);
        database.run("INSERT INTO setting VALUES (?, 0, 0, ?, ?)",
                     {Setting::idOf(Setting::projectId).value, QString::fromUtf16(Setting::projectId),
                      QUuid::createUuid().toString(QUuid::WithoutBraces)});
        database.run("PRAGMA journal_mode = WAL");
    });
}

void prepareProjectFile(const QString &path)
{
    const QFileInfo info(path);
    inspectHeader(info);
    if (!isWritable(info) || !isWritable(QFileInfo(info.absolutePath())))
        throw Error(
            Tr::tr(
                "“%1” or its folder is read-only, so edits could not be saved. Copy it to a folder of your own and allow writing.")
                .arg(info.fileName()),
            Error::ReadOnly);

    Database database(path);
    // In a larger file, damage shows when the page is read; checking all of it would hold up every start.
    if (info.size() <= checkedAtOpenBytes)
        refuseDamaged(database);
    if (database.value("PRAGMA user_version").toInt() < formatVersion)
        makeBackup(path, Backup::BeforeMigration);
    dropTriggers(database);
    migrate(database);
    database.run("PRAGMA journal_mode = WAL");
}

} // namespace rubricator
