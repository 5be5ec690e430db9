#include "tests/support/flawed_designs.h"

#include "tests/support/edits.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

QString questionIn(const FakeServer::Call &call)
{
    return call.json()["messages"].toArray().last()["content"].toArray().last()["text"].toString();
}

} // namespace

void addFlawedDesigns(Scratch &scratch, const std::vector<Planted> &planted, int first, QSize size)
{
    must(applyEdit(scratch.project(), {"Plant flaws"}, [&](Store &store) {
        const Id<Rater> me = scratch.project().rater().id;
        for (const auto &[indicator, flaw] : planted) {
            const QString name = QString("poster-%1").arg(first++);
            const Design design{.id = newId<Design>(),
                                .name = name,
                                .width = size.width(),
                                .height = size.height(),
                                .elements = {{.kind = ElementKind::Text,
                                              .width = 100,
                                              .height = 20,
                                              .colour = "#000000",
                                              .text = name,
                                              .fontSize = 14}},
                                .created = timestamp()};
            const Id<Label> label = Label::idOf(indicator);
            const Finding finding{Finding::idOf(design.id, label, me), design.id, label, me,
                                  flaw ? Flaw::Yes : Flaw::No};
            store.put(design);
            store.put(finding);
            if (flaw)
                store.put(Box{newId<Box>(), finding.id, 0.25, 0.5, 0.5, 0.25});
        }
    }));
}

int numberIn(const FakeServer::Call &call)
{
    return QRegularExpression("poster-(\\d+)").match(questionIn(call)).captured(1).toInt();
}

QString letterOf(const FakeServer::Call &call, const QString &option)
{
    for (const QString &line : questionIn(call).split(u'\n')) {
        if (line.mid(3) == option)
            return line.first(1);
    }
    return "A";
}

FakeServer::Answer answerWith(const QJsonObject &reply)
{
    return FakeServer::completion(QString::fromUtf8(jsonBytes(reply)));
}

FakeServer::Answer answerKnowingly(const FakeServer::Call &call, bool flaw, const QJsonArray &box)
{
    QStringList numbers;
    for (const auto &number : box)
        numbers.append(QString::number(number.toDouble(), 'f', number.toDouble() < 1 ? 3 : 0));
    return answerWith({{"explanation", "It looks so."},
                       {"flaw", flaw},
                       {"box", flaw ? box : QJsonArray()},
                       {"choice", letterOf(call, flaw ? u'[' + numbers.join(", ") + u']' : QString("None"))}});
}

FakeServer::Answer answerAsTold(const FakeServer::Call &call, const QString &reasoning)
{
    const QString question = questionIn(call);
    QJsonObject reply = parseJson(question.section("The true answer: ", 1).section(u'\n', 0, 0).toUtf8()).toObject();
    reply.insert("explanation", reasoning.isEmpty() ? question.section("Indicator:", 1) : reasoning);
    return answerWith(reply);
}

} // namespace rubricator
