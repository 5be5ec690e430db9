#include "core/project/authoring/revisions.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/authoring/templates.h"
#include "core/project/demo/demo.h"
#include "core/project/grading/grading.h"
#include "core/project/task_edits.h"
#include "core/scoring/rubric_diff.h"
#include "core/store/rubrics.h"
#include "core/store/verdicts.h"
#include "tests/support/scratch.h"

namespace rubricator {

namespace {

/// The example task, with its one response graded: A met, B not met, C met.
struct Graded : Scratch {
    Graded()
    {
        addExample();
        criteria = all<Criterion>();
        rubric = criteria[0].rubric;
        response = all<Response>().front();
        for (size_t i = 0; i < 3; ++i)
            must(setVerdict(project(), response.id, criteria[i].id, Answer::Level, i == 1 ? 0 : 1));
    }
    std::optional<double> score() { return scores().front().sheets.front().score.value(); }
    FullRubric head()
    {
        return read([&](Store &store) { return loadRubric(store, rubric); });
    }
    QString lines() { return criteriaAsLines(head().criteria).replace(u'\n', u'|').replace(u'\t', u'>'); }
    void reword(size_t index, const QString &text)
    {
        must(editCriteria(project(), {"Reword"}, {criteria[index].id},
                          [&](Criterion &criterion) { criterion.text = text; }));
    }
    QHash<qint64, Rewording> rewordings() { return read(FindRewordings()); }

    std::vector<Criterion> criteria;
    Id<Rubric> rubric;
    Response response;
};

} // namespace

class AuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewWeightKeepsVerdicts()
    {
        Graded example;
        QCOMPARE(example.score(), 1.0 / 8);
        must(editCriteria(example.project(), {"Weigh"}, {example.criteria[2].id},
                          [](Criterion &criterion) { criterion.weight = -1; }));
        QCOMPARE(example.score(), 4.0 / 8);
    }

    void aNewWordingMakesVerdictsStaleUntilTheAuthorKeepsThem()
    {
        Graded example;
        example.reword(0, "A, mended");
        QVERIFY(!example.score());
        QCOMPARE(example.scores().front().incomplete, 1);
        QCOMPARE(example.rowCounts().verdicts, 3);

        const Rewording rewording = example.rewordings().value(example.criteria[0].id.value);
        QCOMPARE(rewording.verdicts, 1);
        must(example.project().apply(KeepGrades{{rewording}}));
        QCOMPARE(example.score(), 1.0 / 8);
        QVERIFY(example.rewordings().isEmpty());

        example.reword(0, "Something else");
        QVERIFY(!example.score());
    }

    void gradingAgainNeverOverwritesAStaleVerdict()
    {
        Graded example;
        example.reword(0, "Stricter");
        must(setVerdict(example.project(), example.response.id, example.criteria[0].id, Answer::Level, 0));
        QCOMPARE(example.score(), -4.0 / 8);
        example.reword(0, "A");
        QCOMPARE(example.score(), 1.0 / 8);
    }

    void aChangedPromptOrResponseMakesVerdictsStale()
    {
        Graded example;
        must(modify<Task>(example.project(), {"Tag"}, {example.response.task},
                          [](Task &task) { task.tags = QStringList{"new"}; }));
        QCOMPARE(example.score(), 1.0 / 8);
        must(modify<Task>(example.project(), {"Edit"}, {example.response.task},
                          [](Task &task) { task.conversation[0].content += u'?'; }));
        QCOMPARE(example.rewordings().value(example.response.task.value).verdicts, 3);
        must(example.project().undo());
        must(modify<Response>(example.project(), {"Edit"}, {example.response.id},
                              [](Response &response) { response.text += u'!'; }));
        QVERIFY(!example.score());
    }

    void cannotAssessIsNotNotMet()
    {
        Graded example;
        must(setVerdict(example.project(), example.response.id, example.criteria[1].id, Answer::CannotAssess));
        QVERIFY(!example.scores().front().mean.value);
        must(setVerdict(example.project(), example.response.id, example.criteria[1].id, Answer::NotApplicable));
        QCOMPARE(example.score(), 1.0 / 5);
        VERIFY_CONTAINS(
            errorOf(setVerdict(example.project(), example.response.id, example.criteria[1].id, Answer::Level, 3)),
            "scale");
    }

    void filtersAndLengthShapeTheScore()
    {
        Graded example;
        QCOMPARE(example.scores({.tag = "x"}).front().mean.value, 1.0);
        QCOMPARE(example.scores().front().byTag["x"].mean.value, 1.0);
        QVERIFY(example.scores({.source = "other"}).empty());
        // "Answer by model" has 15 characters.
        VERIFY_CLOSE(*example.scores({}, {.lengthPenalty = 0.0147}).front().mean.value, 0.125 + 0.0147 * 1985 / 500,
                     1e-12);
        must(modify<Task>(example.project(), {"Archive"}, {example.response.task},
                          [](Task &task) { task.archived = true; }));
        QVERIFY(example.scores().empty());
    }

    void criteriaMoveAsTrees()
    {
        Graded example;
        const auto shift = [&](size_t index, Shift direction) {
            must(shiftCriteria(example.project(), example.rubric, {example.criteria[index].id}, direction));
            return example.lines();
        };
        QCOMPARE(shift(0, Shift::Up), "+5 A|+3 B|-4 C");
        QCOMPARE(shift(1, Shift::In), "+5 A|>+3 B|-4 C");
        QCOMPARE(shift(0, Shift::Down), "-4 C|+5 A|>+3 B");
        QCOMPARE(shift(1, Shift::Out), "-4 C|+5 A|+3 B");
        QCOMPARE(shift(1, Shift::Up), "-4 C|+3 B|+5 A");
        QCOMPARE(shift(0, Shift::In), "-4 C|+3 B|>+5 A");
        VERIFY_CONTAINS(errorOf(moveCriteria(example.project(), example.rubric, {example.criteria[1].id},
                                             {example.criteria[0].id, {}})),
                        "into itself");
        VERIFY_CONTAINS(errorOf(example.project().apply(ConfigureRubric{.rubric = example.rubric, .rule = Rule::Tree})),
                        "negative");
    }

    void pastedLinesBecomeCriteria()
    {
        Graded example;
        must(insertCriteria(
            example.project(), {"Paste"}, example.rubric, {{}, example.criteria[0].id},
            criteriaFromLines("1. Group\r\n   - +8 Good\r\n\r\n   - -2 Bad\r\n• 5 mg is named", Rule::Points)));
        QCOMPARE(example.lines(), "+5 A|+5 Group|>+8 Good|>-2 Bad|+5 5 mg is named|+3 B|-4 C");
        QCOMPARE(levelsFromLines("2 Some\n0: None"), (std::vector<Level>{{0, "None"}, {2, "Some"}}));
    }

    void aCategorySuggestsAWeightButRespectsTheAuthors()
    {
        Criterion criterion{.weight = suggestedWeight(Category::None, Rule::Points)};
        setCategory(criterion, Category::Essential, Rule::Points);
        QCOMPARE(criterion.weight, 9.0);
        criterion.weight = 4;
        setCategory(criterion, Category::Important, Rule::Points);
        QCOMPARE(criterion.weight, 4.0);
        setCategory(criterion, Category::Pitfall, Rule::Points);
        QCOMPARE(criterion.weight, -4.0);
    }

    void revisionsDiffAndRestore()
    {
        Graded example;
        const auto name = [&] {
            return example.read([&](Store &store) { return revisionName(store, loadRubric(store, example.rubric)); });
        };
        QCOMPARE(name(), "as imported");
        example.reword(0, "A2");
        must(deleteCriteria(example.project(), example.rubric, {example.criteria[1].id}));
        QCOMPARE(name(), "revision 1 with later edits");
        must(saveRevision(example.project(), example.rubric, "Tighter"));
        QCOMPARE(name(), "revision 2");

        const std::vector<Revision> revisions = example.all<Revision>();
        const std::vector<Difference> found = differences(thaw(revisions.at(0).state), thaw(revisions.at(1).state));
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].before + found[0].after, "AA2");
        QCOMPARE(found[1].kind, Difference::Removed);

        example.reword(2, "Unsaved");
        must(example.project().apply(RestoreRevision{example.project().rater().id, revisions[0].id}));
        QCOMPARE(example.lines(), "+5 A|+3 B|-4 C");
        QCOMPARE(example.score(), 1.0 / 8);
        QCOMPARE(thaw(example.all<Revision>().at(2).state).criteria.back().text, "Unsaved");
    }

    void aSharedRubricAppliesByTag()
    {
        Scratch scratch;
        scratch.addExample();
        const Id<Rubric> shared = must(createRubric(scratch.project(), {}, rubricTemplates().at(2)));
        const auto sheets = [&] { return scratch.read(LoadGradingQueue()).entries; };
        QCOMPARE(sheets().size(), 2);
        QCOMPARE(sheets().back().total, 12);
        must(scratch.project().apply(ConfigureRubric{.rubric = shared, .scope = "posters"}));
        QCOMPARE(sheets().size(), 1);
    }

    void theDemoIsModelLabelledAndScored()
    {
        const ScratchFolder folder;
        const std::unique_ptr<Project> demo = must(createDemo(folder.path("demo.rubricator")));
        const Gradebook book = must(demo->read([](Store &store) { return loadGradebook(store, {}); }));
        QVERIFY(std::ranges::all_of(book.raters, [](const Rater &rater) { return rater.kind == RaterKind::Model; }));
        QCOMPARE(leaderboard(book, {}).front().source, "Aster");
        QVERIFY(demo->undoLabel().isEmpty());
    }
};

RUBRICATOR_SUITE(AuthoringTest)

} // namespace rubricator

#include "authoring_test.moc"
