#include "core/project/authoring/checks.h"
#include "core/project/authoring/rubric_reads.h"
#include "tests/support/driver.h"
#include "tests/support/rubrics.h"
#include "ui/author/criteria_tree.h"
#include "ui/widgets/item_list.h"

#include <QTabWidget>

namespace rubricator {

namespace {

QString currentTab(Driver &app, const QString &tabs)
{
    const auto *found = app.find<QTabWidget>(tabs);
    return found->tabText(found->currentIndex());
}

/// Two tasks, of which only the second has a rubric.
struct TwoTasks : Scratch {
    TwoTasks() : first(must(createTask(project()))), second(must(createTask(project())))
    {
        must(project().apply(SetTurnText{first, 0, "First question"}));
        must(project().apply(SetTurnText{second, 0, "Second question"}));
        rubric = must(
            createRubric(project(), second, rubricOf("+1 Names the drug.|+2 The answer is accurate and complete.")));
    }

    /// Rubric checks cannot be loaded while this table is away.
    void breakChecks() const { runSql(projectPath(), "ALTER TABLE dismissal RENAME TO mislaid"); }
    void repairChecks() const { runSql(projectPath(), "ALTER TABLE mislaid RENAME TO dismissal"); }

    Id<Task> first;
    Id<Task> second;
    Id<Rubric> rubric;
};

} // namespace

class NavigationTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPlaceOpensWhatItNames()
    {
        TwoTasks study;
        Driver app(study.projectPath());
        Session &session = *app.window.session();
        session.goTo(ResultsTab::Judges);
        QCOMPARE(currentTab(app, "Kinds of result"), "Judges");
        session.goTo(TeamTab::Activity);
        QCOMPARE(currentTab(app, "Team pages"), "Activity");

        const Id<Criterion> last = study.read(LoadRubric{study.rubric}).criteria.at(1).id;
        session.goTo(CriterionInAuthor{last});
        VERIFY_CONTAINS(app.visibleText(), "Second question");
        QVERIFY(app.find<CriteriaTree>("Criteria")->selected() == CriterionIds{last});
        session.goTo(TaskInAuthor{study.first});
        VERIFY_CONTAINS(app.visibleText(), "First question");
        session.goTo(ReviewInAuthor{study.rubric});
        QCOMPARE(currentTab(app, "Details, problems and history"), "Review");

        session.goTo(Mode::Grade);
        session.goTo(RubricInAuthor{newId<Rubric>()}); // deleted meanwhile
        VERIFY_CONTAINS(app.visibleText(), "Second question");
        QCOMPARE(app.message(), "");
    }

    void positionsInTheReleasedFormAreRestoredOrIgnored()
    {
        TwoTasks study;
        Driver app(study.projectPath());
        const auto reopenWith = [&](const QVariantMap &position) {
            app.window.registry().trigger("file.close");
            preferences::setPositionIn(study.projectPath(), position);
            app.window.openProject(study.projectPath());
            app.settle();
        };
        reopenWith({{"workspace", "author"}, {"author", study.second.value}});
        VERIFY_CONTAINS(app.visibleText(), "Second question");

        reopenWith({{"workspace", "gone"}, {"author", study.rubric.value}, {"results", 99}, {"results.page", 99}});
        VERIFY_CONTAINS(app.visibleText(), "First question");
        app.window.session()->goTo(Mode::Results);
        QCOMPARE(currentTab(app, "Kinds of result"), "Scores");
        QCOMPARE(app.message(), "");
    }

    void aFailedLoadShowsItsReasonAndCanBeTriedAgain()
    {
        TwoTasks study;
        Driver app(study.projectPath());
        app.settle();
        study.breakChecks();
        const QString reason = errorOf(app.project().read(CheckRubrics()));
        VERIFY_CONTAINS(reason, "dismissal");
        app.window.session()->goTo(ResultsTab::Checks);
        QTRY_VERIFY(app.visibleText().contains("This could not be loaded"));
        VERIFY_CONTAINS(app.visibleText(), reason);
        // The keyboard does not stay with what is covered.
        app.find("Problems")->setFocus();
        must(app.project().apply(AddCriterion{study.rubric}));
        QTRY_COMPARE(app.focused()->accessibleName(), "Try again");
        QCOMPARE(app.unnamedControls(), QStringList());
        app.click("Try again");
        app.settle();
        VERIFY_CONTAINS(app.visibleText(), reason);

        study.repairChecks();
        app.click("Try again");
        QTRY_VERIFY(!app.visibleText().contains("This could not be loaded"));
        const auto *problems = app.find<ItemList>("Problems");
        QVERIFY(problems->count() > 0);
        QCOMPARE(size_t(problems->count()), study.read(CheckRubrics()).size());
        must(app.project().apply(DeleteRubric{study.rubric}));
        QTRY_COMPARE(problems->count(), 0);
    }

    void aPageThatFailedToLoadStillFollowsChanges()
    {
        TwoTasks study;
        Driver app(study.projectPath());
        app.settle();
        study.breakChecks();
        app.window.session()->goTo(ResultsTab::Checks);
        QTRY_VERIFY(app.visibleText().contains("This could not be loaded"));
        study.repairChecks();
        must(app.project().apply(AddCriterion{study.rubric}));
        QTRY_VERIFY(app.find<ItemList>("Problems")->count() > 0);
        QVERIFY(!app.visibleText().contains("This could not be loaded"));
    }
};

RUBRICATOR_SUITE(NavigationTest)

} // namespace rubricator

#include "navigation_test.moc"
