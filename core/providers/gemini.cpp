// Google's generateContent.

#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/providers/dialect.h"
#include "core/providers/faults.h"

namespace rubricator {

namespace {

HttpRequest toGemini(const Access &access, const QString &path)
{
    return {urlBelow(access.endpoint, path), {{"x-goog-api-key", access.key.toUtf8()}}};
}

QJsonObject geminiText(const QString &text)
{
    return {{"parts", QJsonArray{QJsonObject{{"text", text}}}}};
}

QJsonObject geminiBody(const Endpoint &endpoint, const Prompt &prompt)
{
    QJsonArray contents;
    for (const Message &turn : prompt.history) {
        QJsonObject content = geminiText(turn.content);
        content.insert("role", turn.role == u"assistant" ? QString("model") : QString("user"));
        contents.append(content);
    }
    QJsonArray parts;
    for (const Prompt::Part &part : prompt.parts)
        parts.append(part.mimeType.isEmpty() ? QJsonObject{{"text", part.text}}
                                             : QJsonObject{{"inlineData", QJsonObject{{"mimeType", part.mimeType},
                                                                                      {"data", part.base64()}}}});
    contents.append(QJsonObject{{"role", "user"}, {"parts", parts}});

    QJsonObject config;
    if (endpoint.maxTokens)
        config.insert("maxOutputTokens", *endpoint.maxTokens);
    if (endpoint.temperature)
        config.insert("temperature", *endpoint.temperature);
    if (!endpoint.effort.isEmpty())
        config.insert("thinkingConfig", endpoint.effort == u"none" ? QJsonObject{{"thinkingBudget", 0}}
                                                                   : QJsonObject{{"thinkingLevel", endpoint.effort}});
    if (!prompt.schema.isEmpty() && endpoint.shape != ReplyShape::Text)
        config.insert("responseMimeType", "application/json");
    if (!prompt.schema.isEmpty() && endpoint.shape == ReplyShape::Schema)
        config.insert("responseJsonSchema", schemaSlot);
    QJsonObject body{{"contents", contents}, {"generationConfig", config}};
    if (!prompt.system.isEmpty())
        body.insert("systemInstruction", geminiText(prompt.system));
    return body;
}

Fault geminiFault(const HttpResponse &response, const QJsonValue &error)
{
    const QString detail = error["message"].toString();
    Fault fault = faultOfRefusal(response, {}, detail);
    for (const QJsonValue each : error["details"].toArray()) {
        if (each["reason"].toString() == u"API_KEY_INVALID")
            return faultOfStatus({.status = 401}, detail);
        if (!textsOf(each["violations"], u"quotaId").filter(u"PerDay").isEmpty())
            return {Fault::PauseRun, Tr::tr("The day's quota is used up. Continue after midnight Pacific time. (%1)")
                                         .arg(excerpt(detail, 200))};
        fault.wait = std::max(fault.wait, parseDuration(each["retryDelay"].toString()));
    }
    return error["status"].toString() == u"FAILED_PRECONDITION" ? faultOfStatus(response, detail) : fault;
}

std::optional<Fault> geminiEnding(const QJsonValue &body)
{
    if (const QString blocked = body["promptFeedback"]["blockReason"].toString(); !blocked.isEmpty())
        return filtered(blocked);
    const QString reason = body["candidates"][0]["finishReason"].toString();
    if (reason == u"STOP")
        return {};
    if (reason == u"MAX_TOKENS")
        return cutOff();
    return reason.isEmpty() || reason == u"OTHER" ? noAnswer() : filtered(reason);
}

class Gemini : public Dialect
{
public:
    QString defaultBaseUrl() const override { return "https://generativelanguage.googleapis.com/v1beta"; }
    const char *keyVariable() const override { return "GEMINI_API_KEY"; }

    HttpRequest request(const Access &access, const Prompt &prompt) const override
    {
        const QString model = "models/" + access.endpoint.model.section(u'/', -1);
        HttpRequest request = toGemini(
            access,
            u'/' + model + (prompt.toEmbed.isEmpty() ? QString(":generateContent") : QString(":batchEmbedContents")));
        QJsonArray texts;
        for (const QString &text : prompt.toEmbed)
            texts.append(QJsonObject{{"model", model}, {"content", geminiText(text)}});
        request.body = texts.isEmpty()
                           ? requestBody(geminiBody(access.endpoint, prompt), access.endpoint, prompt.schema)
                           : jsonBytes(QJsonObject{{"requests", texts}});
        return request;
    }

    Reply read(const Endpoint &, const HttpResponse &response) const override
    {
        const QJsonValue body = parseJson(response.body);
        const QJsonValue usage = body["usageMetadata"];
        Reply reply{.usage = {usage["promptTokenCount"].toInteger(),
                              usage["candidatesTokenCount"].toInteger() + usage["thoughtsTokenCount"].toInteger(),
                              usage["cachedContentTokenCount"].toInteger()},
                    .servedBy = body["modelVersion"].toString()};
        if (body["embeddings"].isArray()) {
            QJsonArray vectors;
            for (const QJsonValue each : body["embeddings"].toArray())
                vectors.append(each["values"]);
            reply.text = QString::fromUtf8(jsonBytes(vectors));
            return reply;
        }
        for (const QJsonValue part : body["candidates"][0]["content"]["parts"].toArray())
            reply.text += part["thought"].toBool() ? QString() : part["text"].toString();
        reply.fault = response.status != 200 ? geminiFault(response, body["error"]) : geminiEnding(body);
        return reply;
    }

    HttpRequest modelsRequest(const Access &access, const QString &page) const override
    {
        return toGemini(
            access,
            "/models" + (page.isEmpty() ? page : "?pageToken=" + QString::fromLatin1(QUrl::toPercentEncoding(page))));
    }
    ModelPage readModels(const QJsonValue &body) const override
    {
        return {textsOf(body["models"], u"name").replaceInStrings("models/", ""), body["nextPageToken"].toString()};
    }
};

} // namespace

const Dialect &geminiDialect()
{
    static const Gemini dialect;
    return dialect;
}

} // namespace rubricator
