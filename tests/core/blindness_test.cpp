#include "core/project/designs/design_catalogue.h"
#include "core/project/grading/evidence.h"
#include "core/project/grading/preferences.h"
#include "core/project/grading/reviewer_mode.h"
#include "tests/support/flawed_designs.h"
#include "tests/support/rubrics.h"

namespace rubricator {

namespace {

/// The example's response, graded and rated by Ada. Bo is signed in, and has not started.
struct SecondRater : Scratch {
    SecondRater()
    {
        addExample({"secret-model"});
        criteria = all<Criterion>();
        key = {all<Response>().front().id, criteria[0].rubric};
        must(project().signIn("Ada"));
        ada = project().rater().id;
        gradeAll();
        rate();
        must(project().signIn("Bo"));
        bo = project().rater().id;
    }
    void gradeAll()
    {
        for (const Criterion &criterion : criteria)
            must(setVerdict(project(), key.response, criterion.id, Answer::Level, 1));
    }
    void rate() { must(setOverallRating(project(), key.response, 7)); }
    std::shared_ptr<GradeSheet> ownSheet() { return read(LoadSheet{bo, key}); }

    /// What Grade and the evidence page give Bo of the source and of Ada's work.
    QString seen()
    {
        const EvidenceSheet evidence = read(LoadEvidence{bo, key, ada});
        const std::vector<std::pair<QString, bool>> parts{
            {"grade-source", !ownSheet()->response.source.isEmpty()},
            {"grade-answers", !read(ListOthersAnswers{bo, key.response, criteria[0]}).empty()},
            {"evidence-source", !evidence.sheet->response.source.isEmpty()},
            {"evidence-answers", !evidence.sheet->marking.verdicts.isEmpty()},
            {"evidence-rating", evidence.sheet->overall.has_value()},
            {"evidence-score", evidence.score.has_value()},
            {"evidence-row",
             !read(CaptionEvidence{bo, evidence.sheet->task.id, key.response, "50%"}).figure.isEmpty()}};
        QStringList shown;
        for (const auto &[name, isShown] : parts) {
            if (isShown)
                shown.append(name);
        }
        return shown.size() == std::ssize(parts) ? QString("everything") : shown.join(u' ');
    }

    std::vector<Criterion> criteria;
    SheetKey key;
    Id<Rater> ada;
    Id<Rater> bo;
};

} // namespace

class BlindnessTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCriterionIsNotEnoughWithoutTheRating()
    {
        SecondRater study;
        QCOMPARE(study.seen(), "");
        study.gradeAll();
        QCOMPARE(study.seen(), "");
        QVERIFY(!study.ownSheet()->score());
        QVERIFY(!study.read(LoadEvidence{study.bo, study.key, study.bo}).score);
        study.rate();
        QCOMPARE(study.seen(), "everything");
        QCOMPARE(study.ownSheet()->response.source, "secret-model");
        QCOMPARE(study.read(LoadEvidence{study.bo, study.key, study.ada}).score.value_or(Score()).value(), 0.5);
    }

    void theRatingIsNotEnoughWithoutEveryCriterion()
    {
        SecondRater study;
        study.rate();
        must(setVerdict(study.project(), study.key.response, study.criteria[0].id, Answer::Level, 1));
        QCOMPARE(study.seen(), "");
        QCOMPARE(study.read(LoadEvidence{study.bo, study.key, study.bo}).sheet->answered(), 1);
    }

    void anotherRubricThatIsStillOpenKeepsTheSourceHidden()
    {
        SecondRater study;
        const Id<Rubric> second = must(createRubric(study.project(), study.all<Task>().front().id, rubricOf("+1 D")));
        study.gradeAll();
        study.rate();
        QCOMPARE(study.seen(), "");
        QCOMPARE(study.ownSheet()->score().value_or(Score()).value(), 0.5);
        const Id<Criterion> last = study.read(LoadSheet{study.bo, {study.key.response, second}})->rubric.criteria[0].id;
        must(setVerdict(study.project(), study.key.response, last, Answer::NotApplicable));
        QCOMPARE(study.seen(), "everything");
    }

    void aRewordedCriterionBlindsAgain()
    {
        SecondRater study;
        study.gradeAll();
        study.rate();
        must(study.project().apply(SetWording{study.criteria[1].id, "Something else"}));
        QCOMPARE(study.seen(), "");
    }

    void reviewerModeLiftsItForOneRater()
    {
        SecondRater study;
        must(study.project().apply(SetReviewing{study.ada, true}));
        QCOMPARE(study.seen(), "");
        must(study.project().apply(SetReviewing{study.bo, true}));
        QCOMPARE(study.seen(), "everything");
    }

    void anOpenSheetFollowsEachChange()
    {
        SecondRater study;
        const std::shared_ptr<GradeSheet> sheet = study.ownSheet();
        connect(&study.project(), &Project::changed, this,
                [&](const Changes &changes) { QVERIFY(study.read(RefreshSheet{sheet, changes})); });
        study.gradeAll();
        QCOMPARE(sheet->response.source, "");
        study.rate();
        QCOMPARE(sheet->response.source, "secret-model");
        must(study.project().undo());
        QCOMPARE(sheet->response.source, "");
        must(study.project().apply(SetReviewing{study.bo, true}));
        QCOMPARE(sheet->response.source, "secret-model");
        must(study.project().apply(SetReviewing{study.bo, false}));
        QCOMPARE(sheet->response.source, "");
        disconnect(&study.project(), nullptr, this, nullptr);
    }

    void aPairHasNoSources()
    {
        Scratch scratch;
        scratch.addExample({"one", "other"});
        const Id<Rater> me = scratch.project().rater().id;
        const OpenPreferencePair open =
            scratch.read(LoadPreferencePair{me, scratch.read(ListPreferencePairs{me}).at(0)});
        for (const Response &response : open.responses) {
            VERIFY_CONTAINS(response.text, "Answer by");
            QCOMPARE(response.source, "");
        }
    }

    void othersFindingsShowOnceTheLabelIsAnsweredOrToAReviewer()
    {
        Scratch scratch;
        addFlawedDesigns(scratch, {{"color-contrast", true}}, 0, {40, 20});
        const Finding theirs = scratch.all<Finding>().at(0);
        must(scratch.project().signIn("Bo"));
        const Id<Rater> bo = scratch.project().rater().id;
        const auto seen = [&] {
            const std::vector<FullFinding> findings = scratch.read(ListFindings{bo, theirs.design});
            const auto found = scratch.read(FindDesigns{{.me = bo, .label = theirs.label, .rater = theirs.rater}});
            const auto shown =
                std::ranges::count(findings, theirs.id, [](const FullFinding &each) { return each.finding.id; });
            return QString("%1 shown, %2 found").arg(shown).arg(found.size());
        };
        QCOMPARE(seen(), "0 shown, 0 found");
        must(setFlaw(scratch.project(), theirs.design, theirs.label, Flaw::Unsure));
        QCOMPARE(seen(), "1 shown, 1 found");
        must(scratch.project().undo());
        QCOMPARE(seen(), "0 shown, 0 found");
        must(scratch.project().apply(SetReviewing{bo, true}));
        QCOMPARE(seen(), "1 shown, 1 found");
    }
};

RUBRICATOR_SUITE(BlindnessTest)

} // namespace rubricator

#include "blindness_test.moc"
