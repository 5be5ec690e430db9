#pragma once

#include "core/providers/call.h"

namespace rubricator {

/// One provider's wire format.
class Dialect
{
public:
    virtual ~Dialect() = default;

    virtual QString defaultBaseUrl() const = 0;
    /// The environment variable that usually holds its key.
    virtual const char *keyVariable() const = 0;
    virtual HttpRequest request(const Endpoint &endpoint, const QString &key, const Prompt &prompt) const = 0;
    /// `response` arrived whole, with any status.
    virtual Reply read(const Endpoint &endpoint, const HttpResponse &response) const = 0;
};

const Dialect &dialectOf(Provider provider);
const Dialect &openAiDialect();

/// The endpoint's address, or its provider's when it has none. Throws unless that is a plain http or https address.
QUrl baseUrlOf(const Endpoint &endpoint);
QUrl urlBelow(const Endpoint &endpoint, const QString &path);

/// What an error status calls for, where the provider has nothing to add. `detail` is the server's own message.
Fault faultOfStatus(const HttpResponse &response, const QString &detail);

} // namespace rubricator
