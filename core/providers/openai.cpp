// OpenAI's Chat Completions, and the servers that copy it.

#include "core/model/tr.h"
#include "core/providers/dialect.h"

#include <QRegularExpression>

#include <map>

namespace rubricator {

namespace {

QJsonValue openAiContent(const Prompt &prompt)
{
    QJsonArray parts;
    QStringList texts;
    for (const Prompt::Part &part : prompt.parts) {
        if (part.mimeType.isEmpty()) {
            texts.append(part.text);
            parts.append(QJsonObject{{"type", "text"}, {"text", part.text}});
        } else {
            const QString url = "data:" + part.mimeType + ";base64," + QString::fromLatin1(part.image.toBase64());
            parts.append(QJsonObject{{"type", "image_url"}, {"image_url", QJsonObject{{"url", url}}}});
        }
    }
    // Text-only servers take nothing but a string.
    return texts.size() == parts.size() ? QJsonValue(texts.join("\n\n")) : QJsonValue(parts);
}

Fault openAiFault(const Endpoint &endpoint, HttpResponse response, const QJsonValue &error)
{
    static const QRegularExpression outOfMoney(
        "insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|usage_limit_exceeded|Arrearage");
    static const QRegularExpression aboutThisItem(
        "content_filter|content_policy|data_inspection|moderation|flagged|context.(length|size|window)|too (long|large|many tokens)|invalid_image|image_parse",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aboutSettings(
        "parameter|unsupported|not support|response_format|schema|temperature|model_not|invalid.model",
        QRegularExpression::CaseInsensitiveOption);
    const QString detail = error.isString() ? error.toString() : error["message"].toString();
    const QString codes = error["type"].toString() + u' ' + error["code"].toString();
    if (response.status == 200) // OpenRouter reports a failure after the model has started like this
        response.status = error["code"].toInt(502);

    Fault fault = faultOfStatus(response, detail);
    const bool throttlingLookAlike = baseUrlOf(endpoint).host().contains(u"dashscope") && response.status == 429;
    if (outOfMoney.match(codes).hasMatch() && !throttlingLookAlike)
        return {Fault::PauseRun,
                Tr::tr("The account's credit or spending limit is used up. Raise it and continue. (%1)").arg(detail)};
    if ((response.status == 400 || response.status == 403 || response.status == 422) &&
        (aboutThisItem.match(codes + u' ' + detail).hasMatch() ||
         (response.status != 403 && !aboutSettings.match(codes + u' ' + detail).hasMatch())))
        return {Fault::FailItem, Tr::tr("The server would not take this item: %1").arg(detail)};
    return fault;
}

std::optional<Fault> openAiEnding(const QJsonValue &choice)
{
    const QString reason = choice["finish_reason"].toString();
    if (const QString refusal = choice["message"]["refusal"].toString(); !refusal.isEmpty())
        return Fault{Fault::FailItem, Tr::tr("The model refused: %1").arg(refusal)};
    if (reason == u"content_filter")
        return Fault{Fault::FailItem, Tr::tr("The provider's content filter blocked the answer.")};
    if (reason == u"length")
        return Fault{Fault::FailItem, Tr::tr("The answer was cut off. Allow the model more output tokens.")};
    if (reason == u"error" || reason == u"aborted" || reason == u"insufficient_system_resource")
        return Fault{Fault::Retry, Tr::tr("The server stopped before the answer was complete.")};
    if (!choice["message"].isObject())
        return Fault{Fault::Retry,
                     Tr::tr("The server's reply holds no answer. Is this the address of an OpenAI-compatible API?")};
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

class OpenAi : public Dialect
{
public:
    QString defaultBaseUrl() const override { return "https://api.openai.com/v1"; }
    const char *keyVariable() const override { return "OPENAI_API_KEY"; }

    HttpRequest request(const Endpoint &endpoint, const QString &key, const Prompt &prompt) const override
    {
        HttpRequest request{
            urlBelow(endpoint, prompt.toEmbed.isEmpty() ? QString("/chat/completions") : QString("/embeddings"))};
        if (!key.isEmpty())
            request.headers.append({"Authorization", "Bearer " + key.toUtf8()});

        if (!prompt.toEmbed.isEmpty()) {
            request.body = jsonBytes(QJsonObject{{"model", endpoint.model}, {"input", toJson(prompt.toEmbed)}});
            return request;
        }
        QJsonArray messages;
        if (!prompt.system.isEmpty())
            messages.append(QJsonObject{{"role", "system"}, {"content", prompt.system}});
        messages.append(QJsonObject{{"role", "user"}, {"content", openAiContent(prompt)}});
        QJsonObject body{{"model", endpoint.model}, {"messages", messages}};
        if (endpoint.temperature)
            body.insert("temperature", *endpoint.temperature);
        // OpenAI's reasoning models refuse the older name, and some other servers ignore the newer one.
        if (endpoint.maxTokens)
            body.insert(request.url.host().endsWith(u"openai.com") ? u"max_completion_tokens" : u"max_tokens",
                        *endpoint.maxTokens);
        if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Json)
            body.insert("response_format", QJsonObject{{"type", "json_object"}});

        request.body = jsonBytes(body);
        if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Schema) {
            request.body.chop(1);
            request.body +=
                R"(,"response_format":{"type":"json_schema","json_schema":{"name":"answer","strict":true,"schema":)" +
                prompt.schema + "}}}";
        }
        return request;
    }

    Reply read(const Endpoint &endpoint, const HttpResponse &response) const override
    {
        const QJsonValue body = parseJson(response.body);
        const QJsonValue choice = body["choices"][0];
        Reply reply{
            .usage = {body["usage"]["prompt_tokens"].toInteger(), body["usage"]["completion_tokens"].toInteger()}};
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
};

} // namespace

const Dialect &openAiDialect()
{
    static const OpenAi dialect;
    return dialect;
}

} // namespace rubricator
