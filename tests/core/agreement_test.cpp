#include "core/project/analysis/adjudication.h"
#include "core/project/analysis/agreement.h"
#include "core/project/grading/reviewer_mode.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch.h"

namespace rubricator {

class AgreementTest : public QObject
{
    Q_OBJECT

    static QJsonValue recorded() { return parseJson(readFile(fixture("statistics.json"))); }

    static bool matches(std::optional<double> actual, const QJsonValue &expected)
    {
        return expected.isUndefined() ||
               (expected.isNull() ? !actual : actual && std::abs(*actual - expected.toDouble()) < 1e-9);
    }

    /// One character for each of A, B and C: 1, 0, or - for not applicable.
    static void grade(Scratch &scratch, const QString &rater, const QString &answers)
    {
        must(scratch.project().signIn(rater));
        for (qsizetype i = 0; i < answers.size(); ++i)
            must(setVerdict(scratch.project(), scratch.all<Response>()[0].id, scratch.all<Criterion>()[size_t(i)].id,
                            answers[i] == u'-' ? Answer::NotApplicable : Answer::Level, answers[i] == u'1' ? 1 : 0));
    }

private slots:
    void correlationsAgreeWithSciPy()
    {
        for (const QJsonValue each : recorded()["correlations"].toArray()) {
            const Correlations found =
                Correlations::of(fromJson<std::vector<double>>(each["x"]), fromJson<std::vector<double>>(each["y"]));
            QVERIFY2(matches(found.pearson, each["pearson"]) && matches(found.spearman, each["spearman"]) &&
                         matches(found.kendall, each["kendall"]),
                     qPrintable(each["name"].toString()));
        }
    }

    void reliabilityAgreesWithTheReferencePackages()
    {
        QCOMPARE(recorded()["reliability"].toArray().size(), 6);
        for (const QJsonValue each : recorded()["reliability"].toArray()) {
            const auto raters = fromJson<std::vector<std::vector<std::optional<double>>>>(each["raters"]);
            std::vector<Answers> items(raters.front().size());
            Confusion confusion;
            for (size_t i = 0; i < items.size(); ++i) {
                for (const auto &rater : raters) {
                    if (rater[i])
                        items[i].push_back(*rater[i]);
                }
                if (items[i].size() == 2)
                    confusion.add(items[i][0], items[i][1]);
            }
            const Reliability found = Reliability::of(items, raters.size() == 2);
            const std::array keys{"accuracy", "cohen", "fleiss", "nominal", "ordinal", "interval"};
            for (size_t i = 0; i < keys.size(); ++i) {
                const Estimate &figure = found.figures.at(i);
                QVERIFY2(matches(figure.value, each[QLatin1String(keys.at(i))]),
                         qPrintable(each["name"].toString() + u' ' + QLatin1String(keys.at(i))));
                QVERIFY(!figure.value ||
                        (figure.spread->low <= *figure.value + 1e-9 && *figure.value <= figure.spread->high + 1e-9));
            }
            const Confusion::Macro macro = confusion.macro().value_or(Confusion::Macro());
            QVERIFY(matches(confusion.accuracy(), each["accuracy"]) && matches(macro.precision, each["precision"]) &&
                    matches(macro.recall, each["recall"]) && matches(macro.f1, each["f1"]));
        }
    }

    void theDesignRatingsHaveThePublishedAlphas()
    {
        NEEDS_SHARED_DATA();
        const ScratchFolder folder;
        const QString project = folder.path("p.rubricator");
        runCli({"import", project, sharedData("ratings/human_abs_alignment.csv"), "--format", "ratings", "--id",
                "id,perturbation", "--rater-columns", "0,1,2,3,4"});
        const QJsonValue item = runCli({"agreement", project, "--json"}).json.value("items")[0];
        QCOMPARE(item["name"], "overall");
        QCOMPARE(item["units"], 400);
        VERIFY_CLOSE(item["alpha"]["nominal"].toDouble(), 0.110902, 1e-6);
        VERIFY_CLOSE(item["alpha"]["ordinal"].toDouble(), 0.623703, 1e-6);
        VERIFY_CLOSE(item["alpha"]["interval"].toDouble(), 0.622249, 1e-6);
    }

    void aJudgeIsPairedWithEachPhysicianAndPlacedAmongThem()
    {
        Scratch scratch;
        QByteArray rows;
        const QByteArrayList labels{"true, true, false", "true, true, true", "false, false, false",
                                    "false, true, false"};
        for (qsizetype i = 0; i < labels.size(); ++i)
            rows +=
                QByteArray(
                    R"({"prompt": [{"role": "user", "content": "Q"}], "completion": "A", "rubric": "CN", "category": "cluster:x", "binary_labels": [?], "anonymized_physician_ids": ["p", "q", "r"]})")
                    .replace('N', QByteArray::number(i))
                    .replace('?', labels[i]) +
                '\n';
        must(scratch.importText("meta.jsonl", rows));
        QCOMPARE(must(scratch.importText("meta.jsonl", rows)).added, 0);
        const FakeServer server(
            [](const FakeServer::Call &call) { return FakeServer::verdict(call.statement() != u"C2"); });
        runJob(scratch.project(), draftJudgeJob(server.endpoint(), {}));

        // Met: 6 hits and 3 false alarms, so F1 is 12/15. Not met: 3 hits and 3 misses, so 6/9.
        const QJsonValue json = runCli({"agreement", scratch.projectPath(), "--json"}).json;
        VERIFY_CLOSE(json["judges"][0]["f1"].toDouble(), (12.0 / 15 + 6.0 / 9) / 2, 1e-12);
        QCOMPARE(json["judges"][0]["confusion"], (QJsonArray{QJsonArray{3, 3}, QJsonArray{0, 6}}));
        QCOMPARE(json["judges"][0]["by_kind"]["cluster:x"]["accuracy"], 0.75);
        QCOMPARE(json["people"][0]["f1"], 0.75);
        QCOMPARE(json["judges"][0]["above_share"], 2.0 / 3);
        QCOMPARE(json["least_agreed"].toArray().size(), 2);
    }

    void aTieStaysOpenUntilAReviewerDecides()
    {
        Scratch scratch;
        scratch.addExample();
        grade(scratch, "Ada", "110");
        QCOMPARE(scratch.scores({.basis = Basis::Consensus}).at(0).mean.value, 1.0);
        QCOMPARE(scratch.scores({.basis = Basis::Consensus, .minRaters = 2}).at(0).incomplete, 1);
        grade(scratch, "Bo", "100");
        QCOMPARE(scratch.scores({.basis = Basis::Adjudicated}).at(0).incomplete, 1);

        const Id<Rater> bo = scratch.project().rater().id;
        QVERIFY(scratch.read(FindDisagreements{bo}).empty());
        must(setReviewing(scratch.project(), true));
        const Disagreement tie = scratch.read(FindDisagreements{bo}).at(0);
        QCOMPARE(tie.kind, Disagreement::Tie);
        const Adjudicate decision{tie.sheet.response, tie.criterion, bo, Answer::Level, 0, "Not said"};
        must(setReviewing(scratch.project(), false));
        QVERIFY(!scratch.read(LoadDisagreement{tie.sheet.response, tie.criterion, bo}));
        VERIFY_CONTAINS(errorOf(scratch.project().apply(decision)), "reviewer mode");
        must(setReviewing(scratch.project(), true));
        must(scratch.project().apply(decision));
        QCOMPARE(scratch.read(LoadReviewerLog()).at(0).who, "Bo");
        QCOMPARE(scratch.scores({.rater = "Ada"}).at(0).mean.value, 1.0);

        grade(scratch, "Cy", "11-");
        QCOMPARE(scratch.scores({.basis = Basis::Consensus}).at(0).mean.value, 1.0);
        QCOMPARE(runCli({"score", scratch.projectPath(), "--answers", "adjudicated", "--json"})
                     .json.value("results")[0]["score"],
                 0.625);
    }

    void boxesAreMatchedByBestOverlap()
    {
        const auto box = [](double x, double width) { return Box{.x = x, .width = width, .height = 1}; };
        BoxAgreement agreement;
        agreement.add({box(0, 0.2), box(0.5, 0.4)}, {box(0.5, 0.1), box(0, 0.15), box(0.95, 0.05)});
        VERIFY_CLOSE(*agreement.meanIou(), (0.75 + 0.25) / 3, 1e-12);
        QCOMPARE(*agreement.f1(), 2.0 / 5);
    }
};

RUBRICATOR_SUITE(AgreementTest)

} // namespace rubricator

#include "agreement_test.moc"
