#pragma once

#include "tests/support/fake_server.h"
#include "tests/support/scratch.h"

namespace rubricator {

struct Planted {
    QString indicator;
    bool flaw = false;
};

/// A design for each, numbered from `first`, labelled by the tester. Every flaw is at [0.25, 0.5, 0.5, 0.25].
void addFlawedDesigns(Scratch &scratch, const std::vector<Planted> &planted, int first = 0, QSize size = {1400, 700});

/// Of the design that a call is about.
int numberIn(const FakeServer::Call &call);
/// Of the option that reads so, or "A" if none does.
QString letterOf(const FakeServer::Call &call, const QString &option);
FakeServer::Answer answerWith(const QJsonObject &reply);
FakeServer::Answer answerKnowingly(const FakeServer::Call &call, bool flaw, const QJsonArray &box);
/// Repeats the answer that it was given. By default the reasoning cites every box in the question.
FakeServer::Answer answerAsTold(const FakeServer::Call &call, const QString &reasoning = {});

} // namespace rubricator
