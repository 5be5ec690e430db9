#pragma once

#include "core/providers/call.h"

#include <functional>
#include <memory>

namespace rubricator {

class Transport;

/// Asks one model, from the thread that made it. Destroying it drops the calls in flight without calling back.
class ModelClient
{
public:
    /// Throws when the endpoint is not usable.
    ModelClient(Endpoint endpoint, QString key);
    ~ModelClient();
    Q_DISABLE_COPY_MOVE(ModelClient)

    /// The key never appears in the reply, even when the server echoes it.
    void ask(const Prompt &prompt, std::function<void(const Reply &)> done);

private:
    Endpoint m_endpoint;
    QString m_key;
    std::unique_ptr<Transport> m_transport;
};

/// Throws, naming what is missing or wrong.
void validate(const Endpoint &endpoint);

/// The JSON object in a model's answer, past any reasoning and code fence. Throws when there is not exactly one.
QJsonObject answerObject(const QString &text);

} // namespace rubricator
