// Anthropic's Messages API.

#include "core/model/error.h"
#include "core/providers/dialect.h"
#include "core/providers/faults.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

HttpRequest toAnthropic(const Access &access, const QString &path)
{
    return {urlBelow(access.endpoint, path), {{"x-api-key", access.key.toUtf8()}, {"anthropic-version", "2023-06-01"}}};
}

QJsonArray anthropicContent(const Prompt &prompt)
{
    QJsonArray blocks;
    for (const Prompt::Part &part : prompt.parts) {
        QJsonObject block = part.mimeType.isEmpty() ? QJsonObject{{"type", "text"}, {"text", part.text}}
                                                    : QJsonObject{{"type", "image"},
                                                                  {"source", QJsonObject{{"type", "base64"},
                                                                                         {"media_type", part.mimeType},
                                                                                         {"data", part.base64()}}}};
        if (blocks.size() + 1 == qsizetype(prompt.sharedParts))
            block.insert("cache_control", QJsonObject{{"type", "ephemeral"}});
        blocks.append(block);
    }
    return blocks;
}

std::optional<Fault> anthropicFault(const HttpResponse &response, const QJsonValue &body)
{
    if (response.status != 200) {
        static const QRegularExpression spent("credit balance|usage limits?|spend(ing)? limit",
                                              QRegularExpression::CaseInsensitiveOption);
        const QJsonValue error = body["error"];
        const QString detail = error["message"].toString();
        const bool capped = error["details"]["error_code"].toString() == u"enforced_spend_limit_reached" ||
                            error["type"].toString() == u"billing_error";
        return capped || (response.status == 400 && detail.contains(spent)) ? outOfMoney(detail)
                                                                            : faultOfRefusal(response, {}, detail);
    }
    const QString reason = body["stop_reason"].toString();
    if (reason == u"refusal")
        return refused(body["stop_details"]["explanation"].toString(reason));
    if (reason == u"max_tokens" || reason == u"model_context_window_exceeded")
        return cutOff();
    return reason == u"end_turn" || reason == u"stop_sequence" ? std::nullopt : std::optional(noAnswer());
}

class AnthropicBatches : public BatchApi
{
public:
    QByteArray line(const QString &id, const QByteArray &body) const override
    {
        return R"({"custom_id":")" + id.toUtf8() + R"(","params":)" + body + '}';
    }
    std::optional<HttpRequest> upload(const Access &, const QByteArrayList &) const override { return {}; }

    HttpRequest create(const Access &access, const QByteArrayList &lines, const QString &) const override
    {
        HttpRequest request = get(access, {});
        request.body = R"({"requests":[)" + lines.join(',') + "]}";
        return request;
    }

    HttpRequest get(const Access &access, const QString &tail) const override
    {
        return toAnthropic(access, "/messages/batches" + tail);
    }

    Status status(const Access &access, const QJsonValue &batch) const override
    {
        Status found{.name = batch["id"].toString(),
                     .created = QDateTime::fromString(batch["created_at"].toString(), Qt::ISODateWithMs),
                     .ended = batch["processing_status"].toString() == u"ended"};
        for (const QJsonValue count : batch["request_counts"].toObject())
            found.calls += count.toInteger();
        // Only the path of results_url is followed, so that the key stays with this server.
        HttpRequest results = get(access, u'/' + found.name + "/results");
        if (const QString path = QUrl(batch["results_url"].toString()).path(); !path.isEmpty())
            results.url.setPath(path);
        found.results.push_back(results);
        return found;
    }

    std::pair<QString, HttpResponse> result(const QJsonValue &line) const override
    {
        const QJsonValue result = line["result"];
        const QString type = result["type"].toString();
        int status = 200;
        QJsonValue body = result["message"];
        if (type != u"succeeded") {
            status = result["error"]["error"]["type"].toString() == u"invalid_request_error" ? 400 : 500;
            body = type == u"errored" ? result["error"]
                                      : QJsonValue(QJsonObject{{"error", QJsonObject{{"message", type}}}});
        }
        return {line["custom_id"].toString(), {.status = status, .body = jsonBytes(body.toObject())}};
    }
};

class Anthropic : public Dialect
{
public:
    QString defaultBaseUrl() const override { return "https://api.anthropic.com/v1"; }
    const char *keyVariable() const override { return "ANTHROPIC_API_KEY"; }

    HttpRequest request(const Access &access, const Prompt &prompt) const override
    {
        if (!prompt.toEmbed.isEmpty())
            throw Error(Tr::tr("Anthropic offers no embeddings."));
        const Endpoint &endpoint = access.endpoint;
        QJsonArray messages = prompt.openingMessages(false);
        messages.append(QJsonObject{{"role", "user"}, {"content", anthropicContent(prompt)}});
        QJsonObject body{{"model", endpoint.model},
                         {"max_tokens", endpoint.maxTokens.value_or(Endpoint::usualMaxTokens)},
                         {"messages", messages}};
        if (!prompt.system.isEmpty())
            body.insert("system", QJsonArray{QJsonObject{{"type", "text"}, {"text", prompt.system}}});
        if (endpoint.temperature)
            body.insert("temperature", *endpoint.temperature);
        QJsonObject output;
        if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Schema)
            output.insert("format", QJsonObject{{"type", "json_schema"}, {"schema", schemaSlot}});
        if (!endpoint.effort.isEmpty() && endpoint.effort != u"none") {
            output.insert("effort", endpoint.effort);
            body.insert("thinking", QJsonObject{{"type", "adaptive"}});
        }
        if (!output.isEmpty())
            body.insert("output_config", output);
        HttpRequest request = toAnthropic(access, "/messages");
        request.body = requestBody(body, endpoint, prompt.schema);
        return request;
    }

    Reply read(const Endpoint &, const HttpResponse &response) const override
    {
        const QJsonValue body = parseJson(response.body);
        const QJsonValue usage = body["usage"];
        const qint64 cached = usage["cache_read_input_tokens"].toInteger();
        const qint64 written = usage["cache_creation_input_tokens"].toInteger();
        return {
            textsOf(body["content"], u"text").join(QString()),
            anthropicFault(response, body),
            {usage["input_tokens"].toInteger() + cached + written, usage["output_tokens"].toInteger(), cached, written},
            {},
            body["model"].toString()};
    }

    HttpRequest modelsRequest(const Access &access, const QString &page) const override
    {
        return toAnthropic(access, "/models?limit=1000" + (page.isEmpty() ? page : "&after_id=" + page));
    }
    ModelPage readModels(const QJsonValue &body) const override
    {
        return {textsOf(body["data"], u"id"), body["has_more"].toBool() ? body["last_id"].toString() : QString()};
    }
    const BatchApi *batches() const override { return &m_batches; }

private:
    AnthropicBatches m_batches;
};

} // namespace

const Dialect &anthropicDialect()
{
    static const Anthropic dialect;
    return dialect;
}

} // namespace rubricator
