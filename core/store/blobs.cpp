#include "core/store/blobs.h"

#include "core/store/database.h"

#include <QCryptographicHash>

namespace rubricator {

QString blobHash(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

void putBlob(Store &store, const QString &hash, const QByteArray &bytes)
{
    // Bytes that an unfinished import brought must survive its sweep once anything else uses them.
    store.database().run("INSERT INTO blob VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET batch = excluded.batch "
                         "WHERE blob.batch IN (SELECT id FROM batch WHERE pending AND id NOT IN own_batch)",
                         {hash, store.import().value, bytes});
}

QByteArray readBlob(Store &store, const QString &hash)
{
    const QVariant bytes = store.database().value("SELECT bytes FROM blob WHERE hash = ?", {hash});
    if (!bytes.isValid())
        throw Error(Tr::tr("An image or file is missing from the project."), Error::Damaged);
    return bytes.toByteArray();
}

} // namespace rubricator
