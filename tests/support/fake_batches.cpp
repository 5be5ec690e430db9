#include "tests/support/fake_batches.h"

#include <QDateTime>
#include <QRegularExpression>

namespace rubricator {

QJsonObject FakeBatches::statusOf(qsizetype batch) const
{
    const QString name = QString("b%1").arg(batch);
    const qsizetype file = m_batches[batch].first;
    if (m_batches[batch].second)
        return {{"id", name},
                {"processing_status", ended ? QString("ended") : QString("in_progress")},
                {"request_counts", QJsonObject{{"processing", m_files[file].size()}}},
                {"created_at", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                {"results_url", "https://elsewhere.example/v1/messages/batches/" + name + "/results"}};
    return {{"id", name},
            {"status", ended ? QString("completed") : QString("in_progress")},
            {"input_file_id", QString("f%1").arg(file)},
            {"output_file_id", name},
            {"error_file_id", QJsonValue()}};
}

QByteArray FakeBatches::resultsOf(qsizetype batch) const
{
    QByteArray lines;
    const bool anthropic = m_batches[batch].second;
    for (const QJsonValue call : m_files[m_batches[batch].first]) {
        const QByteArray asked = jsonBytes(anthropic ? call["params"] : call["body"]);
        const bool errs = asked.contains("Statement:\\nC");
        const QJsonValue body = parseJson(FakeServer::verdict(!asked.contains("Statement:\\nB")).body);
        const QJsonObject message{
            {"stop_reason", "end_turn"},
            {"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", body["choices"][0]["message"]["content"]}}}},
            {"usage", QJsonObject{{"input_tokens", 100}, {"output_tokens", 10}}}};
        QJsonObject line{{"custom_id", call["custom_id"]}};
        if (anthropic)
            line.insert("result", errs ? QJsonObject{{"type", "expired"}}
                                       : QJsonObject{{"type", "succeeded"}, {"message", message}});
        else if (errs)
            line.insert("error", QJsonObject{{"code", "batch_expired"}, {"message", "expired"}});
        else
            line.insert("response", QJsonObject{{"status_code", 200}, {"body", body}});
        lines.prepend(jsonBytes(line) + '\n');
    }
    return lines;
}

FakeServer::Answer FakeBatches::answer(const FakeServer::Call &call)
{
    const qsizetype named = QRegularExpression(R"(/b(\d+))").match(QString::fromUtf8(call.path)).captured(1).toInt();
    if (call.path.endsWith("/files")) {
        QJsonArray &file = m_files.emplace_back();
        for (const QByteArray &line : call.body.split('\n')) {
            if (line.startsWith('{'))
                file.append(parseJson(line));
        }
        return {jsonBytes(QJsonObject{{"id", QString("f%1").arg(m_files.size() - 1)}})};
    }
    if (call.path.endsWith("/batches")) {
        const bool anthropic = call.path.contains("messages");
        if (anthropic)
            m_files.append(call.json()["requests"].toArray());
        m_batches.emplace_back(
            anthropic ? m_files.size() - 1 : call.json()["input_file_id"].toString().sliced(1).toInt(), anthropic);
        ++created;
        return {.body = jsonBytes(statusOf(m_batches.size() - 1)),
                .delivery = confirms ? FakeServer::Answer::Whole : FakeServer::Answer::Never};
    }
    if (call.path.contains("?limit")) {
        QJsonArray all;
        for (qsizetype i = 0; i < m_batches.size(); ++i)
            all.prepend(statusOf(i));
        return {jsonBytes(QJsonObject{{"data", all}})};
    }
    if (call.path.endsWith("/content") || call.path.endsWith("/results"))
        return {resultsOf(named)};
    if (!call.path.contains("/batches/"))
        return FakeServer::verdict(false);
    if (call.path.endsWith("/cancel"))
        ++cancelled;
    else
        ++polls;
    return {jsonBytes(statusOf(named))};
}

} // namespace rubricator
