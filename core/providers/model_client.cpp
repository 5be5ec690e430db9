#include "core/providers/model_client.h"

#include "core/model/error.h"
#include "core/providers/dialect.h"
#include "core/providers/transport.h"

namespace rubricator {

void validate(const Endpoint &endpoint)
{
    baseUrlOf(endpoint);
    if (endpoint.model.trimmed().isEmpty())
        throw Error(Tr::tr("Enter the name of the model."));
    if (endpoint.concurrency < 1 || endpoint.concurrency > 512)
        throw Error(Tr::tr("The number of calls at a time must be from 1 to 512."));
}

ModelClient::ModelClient(Endpoint endpoint, QString key)
    : m_endpoint(std::move(endpoint)), m_key(std::move(key)), m_transport(std::make_unique<Transport>())
{
    validate(m_endpoint);
    if (std::ranges::any_of(std::as_const(m_key), [](QChar c) { return c.unicode() <= 32 || c.unicode() > 126; }))
        throw Error(Tr::tr("The API key holds a space or another character that no key has. Copy it again."));
}

ModelClient::~ModelClient() = default;

void ModelClient::ask(const Prompt &prompt, std::function<void(const Reply &)> done)
{
    const Dialect &dialect = dialectOf(m_endpoint.provider);
    m_transport->send(dialect.request(m_endpoint, m_key, prompt), std::chrono::seconds(m_endpoint.timeoutSeconds),
                      [this, &dialect, done = std::move(done)](HttpResponse response) {
                          // A short key is a placeholder for a local server, and may be an ordinary word.
                          if (m_key.size() >= 8) {
                              response.body.replace(m_key.toUtf8(), "[key]");
                              for (QByteArray &value : response.headers)
                                  value.replace(m_key.toUtf8(), "[key]");
                          }
                          Reply reply =
                              response.fault ? Reply{.fault = response.fault} : dialect.read(m_endpoint, response);
                          reply.raw = QString::fromUtf8(response.body.left(20'000));
                          done(reply);
                      });
}

QJsonObject answerObject(const QString &text)
{
    const auto objectIn = [](QStringView part) {
        const qsizetype start = part.indexOf(u'{');
        const qsizetype end = part.lastIndexOf(u'}');
        return start < 0 || end < start ? QJsonValue() : parseJson(part.sliced(start, end - start + 1).toUtf8());
    };
    // A bare object comes first, since its explanation may well quote the closing tag.
    QJsonValue json = parseJson(text.toUtf8());
    if (json.isNull()) {
        const QStringView closing = u"</think>";
        const qsizetype thought = text.lastIndexOf(closing);
        if (thought >= 0 || !text.contains(u"<think>"))
            json = objectIn(QStringView(text).sliced(thought < 0 ? 0 : thought + closing.size()));
    }
    if (!json.isObject())
        throw Error(text.trimmed().isEmpty() ? Tr::tr("The model's answer is empty.")
                                             : Tr::tr("The model's answer is not a JSON object."));
    return json.toObject();
}

} // namespace rubricator
