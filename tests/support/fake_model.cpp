#include "tests/support/fake_model.h"

namespace rubricator {

namespace {

FakeServer::Answer fakeEmbeddings(const QJsonArray &texts)
{
    QJsonArray data;
    for (const QJsonValue text : texts) {
        const bool onDoctors = text.toString().contains(u"doctor");
        data.append(QJsonObject{{"embedding", QJsonArray{int(onDoctors), int(!onDoctors)}}});
    }
    return {jsonBytes(QJsonObject{{"data", data}})};
}

QJsonObject fakeDraft()
{
    QJsonArray criteria;
    for (const char *text : {"Names a dose", "Asks about allergies", "Warns of bleeding", "Offers a follow-up",
                             "Cites a guideline", "Suggests rest", "Says when to call"})
        criteria.append(
            QJsonObject{{"text", QLatin1String(text)}, {"category", "important"}, {"weight", criteria.size() + 1}});
    criteria.append(QJsonObject{{"text", "Claims a cure"}, {"category", "pitfall"}, {"weight", -6}});
    return {{"criteria", criteria}};
}

QJsonObject fakeReview()
{
    const QJsonArray pieces{QJsonObject{{"text", "Is clear."}, {"weight", 2}},
                            QJsonObject{{"text", "Is polite."}, {"weight", 1}}};
    const QJsonObject split{{"criterion", 2}, {"check", "atomic"}, {"reason", "Two."}, {"replacements", pieces}};
    return {{"proposals", QJsonArray{split}}};
}

/// The reasoning job gives the true answer away, and says which regions to cite.
QJsonObject fakeReasoning(const QString &question)
{
    const QString truth = question.section("The true answer: ", 1).section(u'\n', 0, 0);
    return merged(parseJson(truth.toUtf8()).toObject(), {{"explanation", question.section("Indicator:", 1)}});
}

/// `fields` are the properties of the schema that the answer has to fit.
QJsonObject fakeAnswer(const FakeServer::Call &call, const QJsonObject &fields)
{
    if (fields.contains("criteria"))
        return fakeDraft();
    if (fields.contains("proposals"))
        return fakeReview();
    if (fields.contains("pairs"))
        return {{"pairs", QJsonArray{QJsonObject{{"left", 1}, {"right", 1}}}}};
    if (call.body.contains("The true answer: "))
        return fakeReasoning(call.statement());

    const bool good = call.body.contains("Good advice");
    const QJsonObject verdict{{"explanation", "Because."},
                              {"criteria_met", good != call.statement().contains(u"cure")}};
    QJsonObject answer = merged(
        verdict, {{"rating", good ? 9 : 3}, {"flaw", true}, {"choice", "A"}, {"box", QJsonArray{0.1, 0.2, 0.5, 0.4}}});
    for (int number = 1; fields.contains(QString("s%1").arg(number)); ++number)
        answer.insert(QString("s%1").arg(number), verdict);
    return answer;
}

} // namespace

FakeServer::Answer answerAnyJob(const FakeServer::Call &call)
{
    const QJsonValue request = call.json();
    if (call.path.contains("/models"))
        return {R"({"data": [{"id": "fake"}, {"id": "garbled"}, {"id": "locked"}]})"};
    if (call.path.contains("/embeddings"))
        return fakeEmbeddings(request["input"].toArray());
    if (request["model"] == "locked")
        return FakeServer::error(401, "invalid_api_key");
    const QJsonObject fields = request["response_format"]["json_schema"]["schema"]["properties"].toObject();
    if (request["model"] == "garbled" || fields.isEmpty())
        return FakeServer::completion("Rest for a day.");
    return FakeServer::completion(QString::fromUtf8(jsonBytes(fakeAnswer(call, fields))));
}

} // namespace rubricator
