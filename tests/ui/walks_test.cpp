#include "core/project/demo/demo.h"
#include "core/project/designs/verification.h"
#include "tests/support/driver.h"
#include "tests/support/fake_server.h"
#include "tests/support/jobs.h"
#include "tests/support/pictures.h"
#include "tests/support/ratings.h"
#include "tests/support/suite.h"
#include "tests/support/team.h"
#include "ui/canvas/box_canvas.h"
#include "ui/charts/interval_chart.h"
#include "ui/widgets/item_list.h"

#include <QComboBox>
#include <QJsonValue>
#include <QTabWidget>

namespace rubricator {

/// What each of the four users comes to do, from the welcome page on.
class WalksTest : public QObject
{
    Q_OBJECT

    static void sayWhoIsWorking(Driver &app)
    {
        app.fill("Your name", "Tester");
        app.press("Return");
    }

    static void chooseRow(ItemList *list, const QString &title)
    {
        for (int row = 0; row < list->count(); ++row) {
            if (list->rowAt(row).title.contains(title))
                list->choose(row);
        }
    }

private slots:
    void aPhysicianWritesDraftsMergesAndGrades()
    {
        const ScratchFolder folder;
        const FakeServer server([](const FakeServer::Call &) { return FakeServer::completion(draftAnswer()); });
        Driver app;
        app.click("New project");
        app.choosePath(folder.path("cases.rubricator"));
        sayWhoIsWorking(app);
        app.click("Write a task");
        app.type("I twisted my ankle, and I take warfarin.");
        app.click("Write a rubric");
        app.type("+4 Advises rest");
        app.press("Return");
        app.type("-8 Recommends ibuprofen");
        app.press("Escape");

        app.click("Draft a rubric with a model…");
        app.click("Set up models…");
        app.fill("Server address", server.url());
        app.fill("Model", "fake");
        app.click("Save");
        app.click("Start drafting");
        app.click("Compare them");
        QTRY_VERIFY(app.visibleText().contains("Matched: 1"));
        app.press("Shift+T Right End T");
        QTRY_COMPARE(app.find<ItemList>("Merged rubric")->count(), 3);

        app.click("Edit in Author");
        app.openTab("Responses (0)");
        for (const QString &source : QStringList{"A", "B", "C"}) {
            app.click("Add a response");
            app.type("The answer of " + source);
            app.fill("Source", source);
        }
        app.press("Ctrl+G");
        QTRY_VERIFY(app.visibleText().contains("0 of 3 responses graded"));
        app.press("Y N N 9  N Y N 2  Y N N 8");
        app.click("See results");
        const auto *board = app.find<IntervalChart>("Leaderboard");
        QStringList scores;
        for (int row = 0; row < board->topLevelItemCount(); ++row)
            scores.append(board->topLevelItem(row)->text(2));
        QCOMPARE(scores, QStringList({"100.0%", "100.0%", "0.0%"}));
    }

    void aDesignerMarksTenPostersAndExportsTheBoxes()
    {
        const ScratchFolder folder;
        for (int i = 0; i < 10; ++i)
            folder.write(QString("posters/%1.png").arg(i), encodePng(testPicture({600, 800}, i)));
        Driver app;
        app.drop({folder.path("posters")});
        app.choosePath(folder.path("posters.rubricator"));
        sayWhoIsWorking(app);
        auto *canvas = app.find<BoxCanvas>("Design canvas");
        for (int i = 0; i < 10; ++i) {
            QTRY_VERIFY(canvas->isLoaded());
            app.press(i % 2 == 0 ? "8" : "4");
            QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->toView(QPointF(100, 200)).toPoint());
            QTest::mouseMove(canvas, canvas->toView(QPointF(400, 300)).toPoint());
            QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->toView(QPointF(400, 300)).toPoint());
            app.press("Return");
        }
        app.click("Export…");
        app.click("Export…");
        app.choosePath(folder.path("boxes"));
        QTRY_VERIFY(app.message().startsWith("Wrote"));
        const QJsonValue coco = parseJson(readFile(folder.path("boxes/annotations.json")));
        QCOMPARE(coco["images"].toArray().size(), 10);
        QCOMPARE(coco["annotations"].toArray().size(), 10);
        VERIFY_CLOSE(coco["annotations"][9]["bbox"][2].toDouble(), 300, 2.5);
    }

    void anAnnotatorVerifiesFiftyPerturbationsAndSendsThemBack()
    {
        const ScratchFolder folder;
        const std::unique_ptr<Project> lead = must(createDemo(folder.path("lead.rubricator")));
        must(lead->signIn("Lead"));
        runJob(*lead, draftPerturbJob({.perDesign = 10}));
        const QString packs =
            assign(*lead, {.work = WorkKind::Verify, .people = {"Annotator"}, .limit = 50}, folder.path("packs"));

        Driver app;
        app.click("Open a project");
        app.choosePath(packs + "Annotator.rubricator");
        QTRY_VERIFY(app.visibleText().contains("Each question asks about one of these"));
        app.press("Escape");
        const auto *canvas = app.find<BoxCanvas>("Design to verify");
        for (int i = 0; i < 50; ++i) {
            QTRY_VERIFY(canvas->isLoaded());
            app.press(i % 5 == 0 ? QString("N") : QString("Y Ctrl+B Shift+Up Return"));
        }
        QTRY_VERIFY(app.visibleText().contains("Annotator · 50 of 50"));
        app.click("Hand in…");
        app.click("Save the file to send…");
        app.choosePath(folder.path("back.rubricator"));
        QTRY_VERIFY(app.message().contains("to the lead"));

        must(merge(*lead, {folder.path("back.rubricator")}));
        QCOMPARE(
            runSql(
                lead->path(),
                "SELECT answer, count(*), count(box.id) FROM finding LEFT JOIN box ON box.finding = finding.id AND NOT box.deleted GROUP BY answer"),
            QStringList({"flaw|40|40", "no_flaw|10|0"}));
    }

    void aReviewerMergesSettlesCalibratesAndReports()
    {
        Scratch lead;
        must(lead.importText("ratings.csv", simulatedRatings(120, {6, 3, 1, 0}, 1, 1, 4)));
        const QString packs =
            assign(lead.project(), {.people = {"A", "B"}, .overlap = 2, .limit = 1}, lead.path("packs"));
        gradeSheets(*must(Project::open(packs + "A.rubricator")), [](const Criterion &criterion) {
            return criterion.levels.empty() ? 1 : criterion.levels.back().value;
        });
        gradeSheets(*must(Project::open(packs + "B.rubricator")), [](const Criterion &criterion) {
            return criterion.levels.empty() ? 0 : criterion.levels.front().value;
        });
        const qint64 verdicts = lead.rowCounts().verdicts;

        Driver app;
        app.click("Open a project");
        app.choosePath(lead.projectPath());
        sayWhoIsWorking(app);
        app.drop({packs + "A.rubricator", packs + "B.rubricator"});
        app.click("Merge");
        app.click("See the agreement");
        QCOMPARE(lead.rowCounts().verdicts, verdicts + 16);
        app.click("Settle disagreements");
        app.click("Switch on reviewer mode");
        const auto *open = app.find<ItemList>("Disagreements");
        QTRY_COMPARE(open->count(), 8);
        for (int left = 7; left >= 0; --left) {
            app.press("A");
            QTRY_COMPARE(open->count(), left);
        }

        app.click("Calibrate");
        app.settle();
        app.click("Fit");
        app.click("Take all fitted weights");
        app.click("Apply…");
        app.click("Apply");
        QTRY_COMPARE(app.message(), "Applied the weights.");

        app.press("Ctrl+E");
        chooseRow(app.find<ItemList>("Format"), formatNamed("html").title);
        app.click("Export…");
        app.choosePath(lead.path("report.html"));
        QTRY_VERIFY(app.message().startsWith("Wrote"));
        const QString report = QString::fromUtf8(readFile(lead.path("report.html")));
        VERIFY_CONTAINS(report, "+10");
        VERIFY_CONTAINS(report, "Agreement");
    }
};

RUBRICATOR_SUITE(WalksTest)

} // namespace rubricator

#include "walks_test.moc"
