#include "core/providers/key_vault.h"

#include "core/providers/dialect.h"

#include <QTimer>
#include <qt6keychain/keychain.h>

namespace rubricator {

namespace {

QString noKeychainMessage()
{
    return Tr::tr("No keychain is available on this computer, so a key is kept only until you close Rubricator.");
}

/// Windows ignores the service name, so the entry repeats it.
QString keychainEntry(const Endpoint &endpoint)
{
    const QUrl url = attempt([&] { return baseUrlOf(endpoint); }).value_or(QUrl());
    return QString("Rubricator %1://%2:%3")
        .arg(url.scheme(), url.host())
        .arg(url.port(url.scheme() == u"https" ? 443 : 80));
}

} // namespace

void KeyVault::find(const Endpoint &endpoint, bool addressTyped, QObject *context,
                    std::function<void(const QString &)> done)
{
    const QString entry = keychainEntry(endpoint);
    const bool ownServer = entry == keychainEntry({.provider = endpoint.provider});
    const QString fallback = ownServer || addressTyped
                                 ? qEnvironmentVariable(dialectOf(endpoint.provider).keyVariable()).trimmed()
                                 : QString();
    if (const QString known = m_remembered.value(entry, addressTyped ? fallback : QString()); !known.isEmpty()) {
        QTimer::singleShot(0, context, [known, done = std::move(done)] { done(known); });
        return;
    }
    auto *job = new QKeychain::ReadPasswordJob("Rubricator");
    job->setKey(entry);
    connect(job, &QKeychain::Job::finished, context, [job, fallback, done = std::move(done)] {
        done(job->error() == QKeychain::NoError ? job->textData() : fallback);
    });
    job->start();
}

void KeyVault::warnIfUnavailable(QObject *context, std::function<void(const QString &)> warn)
{
    auto *job = new QKeychain::ReadPasswordJob("Rubricator");
    job->setKey("Rubricator probe");
    connect(job, &QKeychain::Job::finished, context, [job, warn = std::move(warn)] {
        if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
            warn(noKeychainMessage());
    });
    job->start();
}

void KeyVault::keep(const Endpoint &endpoint, const QString &key, QObject *context, std::function<void(Result<>)> done)
{
    const QString entry = keychainEntry(endpoint);
    QKeychain::Job *job = nullptr;
    if (key.isEmpty()) {
        m_remembered.remove(entry);
        job = new QKeychain::DeletePasswordJob("Rubricator");
    } else {
        m_remembered[entry] = key;
        auto *write = new QKeychain::WritePasswordJob("Rubricator");
        write->setTextData(key);
        job = write;
    }
    job->setKey(entry);
    connect(job, &QKeychain::Job::finished, context, [job, removing = key.isEmpty(), done = std::move(done)] {
        if (job->error() == QKeychain::NoError || removing)
            done({});
        else
            done(tl::unexpected(Error(noKeychainMessage(), Error::Io)));
    });
    job->start();
}

} // namespace rubricator
