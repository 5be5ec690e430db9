#pragma once

#include "core/model/job.h"

// Some servers take their key in the address (?key=…) or in a field of the request. Such a key is a secret like any
// other: what is stored has "[key]" in its place, and the key that the user keeps for the server fills that in.

namespace rubricator {

/// Without user info, and with "[key]" for each secret in the query. An ordinary address is returned as it is.
QString withoutSecrets(const QString &address);
/// The same for the address and the further request fields. Store no endpoint that has not been through this.
Endpoint withoutSecrets(Endpoint endpoint);
Job withoutSecrets(Job job);

/// What withoutSecrets() would replace, in order.
QStringList secretsOf(Endpoint endpoint);
/// Gives each "[key]" the next of the words, and takes that word off the list.
Endpoint withSecrets(Endpoint endpoint, QStringList &words);

/// The text with "[key]" for each of the secrets, however JSON, a URL or HTML has escaped them. One of under eight
/// characters is left: it is a placeholder for a local server, and may be an ordinary word.
QByteArray redacted(QByteArray text, const QStringList &secrets);

} // namespace rubricator
