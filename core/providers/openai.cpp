// OpenAI's Chat Completions, Azure's, and the servers that copy them.
#include "core/model/error.h"
#include "core/providers/dialect.h"
#include "core/providers/faults.h"

#include <QRegularExpression>

#include <map>

namespace rubricator {

namespace {

QJsonValue openAiContent(const Prompt &prompt)
{
    QJsonArray parts;
    for (const Prompt::Part &part : prompt.parts) {
        if (part.mimeType.isEmpty())
            parts.append(QJsonObject{{"type", "text"}, {"text", part.text}});
        else
            parts.append(
                QJsonObject{{"type", "image_url"},
                            {"image_url", QJsonObject{{"url", "data:" + part.mimeType + ";base64," + part.base64()}}}});
    }
    return prompt.hasImages() ? QJsonValue(parts)
                              : QJsonValue(prompt.text()); // text-only servers take nothing but a string
}

Fault openAiFault(const Endpoint &endpoint, HttpResponse response, const QJsonValue &error)
{
    static const QRegularExpression spent(
        "insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|usage_limit_exceeded|Arrearage");
    const QString detail = error.isString() ? error.toString() : error["message"].toString();
    const QString codes = error["type"].toString() + u' ' + error["code"].toString();
    if (response.status == 200) // OpenRouter reports a failure after the model has started like this
        response.status = error["code"].toInt(502);
    const bool throttlingLookAlike = baseUrlOf(endpoint).host().contains(u"dashscope") && response.status == 429;
    return codes.contains(spent) && !throttlingLookAlike ? outOfMoney(detail) : faultOfRefusal(response, codes, detail);
}

std::optional<Fault> openAiEnding(const QJsonValue &choice)
{
    const QString reason = choice["finish_reason"].toString();
    if (const QString refusal = choice["message"]["refusal"].toString(); !refusal.isEmpty())
        return refused(refusal);
    if (reason == u"content_filter")
        return filtered();
    if (reason == u"length")
        return cutOff();
    if (reason == u"error" || reason == u"aborted" || reason == u"insufficient_system_resource" ||
        !choice["message"].isObject())
        return noAnswer();
    return {};
}

QString openAiVectors(const QJsonArray &data)
{
    std::map<int, QJsonValue> byIndex;
    for (const QJsonValue item : data)
        byIndex[item["index"].toInt(int(byIndex.size()))] = item["embedding"];
    QJsonArray vectors;
    for (const auto &[index, vector] : byIndex)
        vectors.append(vector);
    return QString::fromUtf8(jsonBytes(vectors));
}

HttpRequest withBearer(const Access &access, const QString &path)
{
    HttpRequest request{urlBelow(access.endpoint, path)};
    if (!access.key.isEmpty())
        request.headers.append({"Authorization", "Bearer " + access.key.toUtf8()});
    return request;
}

class OpenAiBatches : public BatchApi
{
public:
    QByteArray line(const QString &id, const QByteArray &body) const override
    {
        return R"({"custom_id":")" + id.toUtf8() + R"(","method":"POST","url":"/v1/chat/completions","body":)" + body +
               '}';
    }

    std::optional<HttpRequest> upload(const Access &access, const QByteArrayList &lines) const override
    {
        const QByteArray boundary = "--rubricator-part"; // every line of the file starts with a brace
        HttpRequest request = withBearer(access, "/files");
        request.headers.append({"Content-Type", "multipart/form-data; boundary=" + boundary.sliced(2)});
        request.body = boundary + "\r\nContent-Disposition: form-data; name=\"purpose\"\r\n\r\nbatch\r\n" + boundary +
                       "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"calls.jsonl\"\r\nContent-Type: "
                       "application/jsonl\r\n\r\n" +
                       lines.join('\n') + "\n\r\n" + boundary + "--\r\n";
        return request;
    }

    HttpRequest create(const Access &access, const QByteArrayList &, const QString &file) const override
    {
        HttpRequest request = withBearer(access, "/batches");
        request.body = jsonBytes(
            QJsonObject{{"input_file_id", file}, {"endpoint", "/v1/chat/completions"}, {"completion_window", "24h"}});
        return request;
    }

    HttpRequest get(const Access &access, const QString &tail) const override
    {
        return withBearer(access, "/batches" + tail);
    }

    Status status(const Access &access, const QJsonValue &batch) const override
    {
        const QString state = batch["status"].toString();
        Status found{.name = batch["id"].toString(),
                     .file = batch["input_file_id"].toString(),
                     .ended = QStringList{"completed", "failed", "expired", "cancelled"}.contains(state)};
        if (state == u"failed")
            found.failure = batch["errors"]["data"][0]["message"].toString(state);
        for (const QStringView key : {u"output_file_id", u"error_file_id"}) {
            if (batch[key].isString())
                found.results.push_back(withBearer(access, "/files/" + batch[key].toString() + "/content"));
        }
        return found;
    }

    std::pair<QString, HttpResponse> result(const QJsonValue &line) const override
    {
        const QJsonValue response = line["response"];
        return {line["custom_id"].toString(),
                {.status = response["status_code"].toInt(408),
                 .body = jsonBytes(response["body"].isObject() ? response["body"]
                                                               : QJsonValue(QJsonObject{{"error", line["error"]}}))}};
    }
};

class OpenAi : public Dialect
{
public:
    QString defaultBaseUrl() const override { return "https://api.openai.com/v1"; }
    const char *keyVariable() const override { return "OPENAI_API_KEY"; }

    HttpRequest request(const Access &access, const Prompt &prompt) const override
    {
        const Endpoint &endpoint = access.endpoint;
        HttpRequest request =
            to(access, prompt.toEmbed.isEmpty() ? QString("/chat/completions") : QString("/embeddings"));
        if (!prompt.toEmbed.isEmpty()) {
            request.body = jsonBytes(QJsonObject{{"model", endpoint.model}, {"input", toJson(prompt.toEmbed)}});
            return request;
        }
        QJsonArray messages = prompt.openingMessages();
        messages.append(QJsonObject{{"role", "user"}, {"content", openAiContent(prompt)}});
        QJsonObject body{{"model", endpoint.model}, {"messages", messages}};
        const QString host = request.url.host();
        if (endpoint.temperature)
            body.insert("temperature", *endpoint.temperature);
        if (!endpoint.effort.isEmpty())
            body.insert("reasoning_effort", endpoint.effort);
        // OpenAI's reasoning models refuse the older name, and some other servers ignore the newer one.
        if (endpoint.maxTokens)
            body.insert(host.endsWith(u"openai.com") || endpoint.provider == Provider::Azure ? u"max_completion_tokens"
                                                                                             : u"max_tokens",
                        *endpoint.maxTokens);
        if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Json)
            body.insert("response_format", QJsonObject{{"type", "json_object"}});
        if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Schema)
            body.insert("response_format",
                        QJsonObject{{"type", "json_schema"},
                                    {"json_schema",
                                     QJsonObject{{"name", "answer"}, {"strict", true}, {"schema", schemaSlot}}}});
        if (host.endsWith(
                u"openrouter.ai")) { // or it would drop the middle of a long prompt, and parameters that a host lacks
            body.insert("plugins", QJsonArray{QJsonObject{{"id", "context-compression"}, {"enabled", false}}});
            body.insert("provider", QJsonObject{{"require_parameters", true}});
        }
        if (host.contains(u"dashscope"))
            body.insert("enable_thinking", false); // its thinking models only stream
        request.body = requestBody(body, endpoint, prompt.schema);
        return request;
    }

    Reply read(const Endpoint &endpoint, const HttpResponse &response) const override
    {
        const QJsonValue body = parseJson(response.body);
        const QJsonValue choice = body["choices"][0];
        const QJsonValue usage = body["usage"];
        Reply reply{.usage = {usage["prompt_tokens"].toInteger(), usage["completion_tokens"].toInteger(),
                              usage["prompt_tokens_details"]["cached_tokens"].toInteger(
                                  usage["prompt_cache_hit_tokens"].toInteger()),
                              usage["prompt_tokens_details"]["cache_write_tokens"].toInteger()},
                    .servedBy = (body["model"].toString() + u' ' + body["system_fingerprint"].toString()).trimmed()};
        const auto isError = [](const QJsonValue &error) { return error.isObject() || error.isString(); };
        if (isError(body["error"]) || isError(choice["error"]))
            reply.fault = openAiFault(endpoint, response, isError(body["error"]) ? body["error"] : choice["error"]);
        else if (response.status != 200)
            reply.fault = openAiFault(endpoint, response, body);
        else if (!body["data"].isArray())
            reply.fault = openAiEnding(choice);
        reply.text =
            body["data"].isArray() ? openAiVectors(body["data"].toArray()) : choice["message"]["content"].toString();
        return reply;
    }

    HttpRequest modelsRequest(const Access &access, const QString &) const override
    {
        return withBearer(access, "/models");
    }
    ModelPage readModels(const QJsonValue &body) const override { return {textsOf(body["data"], u"id")}; }
    const BatchApi *batches() const override { return &m_batches; }

protected:
    virtual HttpRequest to(const Access &access, const QString &path) const { return withBearer(access, path); }

private:
    OpenAiBatches m_batches;
};

class Azure : public OpenAi
{
public:
    QString defaultBaseUrl() const override { return {}; }
    const char *keyVariable() const override { return "AZURE_OPENAI_API_KEY"; }
    HttpRequest modelsRequest(const Access &, const QString &) const override
    {
        throw Error(Tr::tr("Azure lists no deployments. Type the name that you gave yours."));
    }
    const BatchApi *batches() const override { return nullptr; }

protected:
    HttpRequest to(const Access &access, const QString &path) const override
    {
        const Endpoint &endpoint = access.endpoint;
        QUrl url = baseUrlOf(endpoint);
        const QString root = url.path().remove(QRegularExpression("(/openai.*|/+)$"));
        url.setPath(root +
                    (endpoint.apiVersion.isEmpty() ? QString("/openai/v1") : "/openai/deployments/" + endpoint.model) +
                    path);
        url.setQuery(endpoint.apiVersion.isEmpty() ? QString() : "api-version=" + endpoint.apiVersion);
        return {url, {{"api-key", access.key.toUtf8()}}};
    }
};

} // namespace

const Dialect &openAiDialect()
{
    static const OpenAi dialect;
    return dialect;
}

const Dialect &azureDialect()
{
    static const Azure dialect;
    return dialect;
}

} // namespace rubricator
