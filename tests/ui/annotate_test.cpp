#include "core/project/designs/annotation.h"
#include "core/project/task_edits.h"
#include "tests/support/driver.h"
#include "tests/support/pictures.h"
#include "ui/canvas/box_canvas.h"
#include "ui/widgets/item_list.h"

#include <QClipboard>
#include <QComboBox>
#include <QTextEdit>

namespace rubricator {

class AnnotateTest : public QObject
{
    Q_OBJECT
    static constexpr QSize size{1000, 800};

    QPoint at(QPointF pixel) const { return m_canvas->toView(pixel).toPoint(); }
    void dragPoints(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                    Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mousePress(m_canvas, button, modifiers, from);
        QTest::mouseMove(m_canvas, (from + to) / 2);
        QTest::mouseMove(m_canvas, to);
        QTest::mouseRelease(m_canvas, button, modifiers, to);
    }
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {})
    {
        dragPoints(at(from), at(to), modifiers);
    }
    void click(QPointF pixel, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(m_canvas, Qt::LeftButton, modifiers, at(pixel));
    }

    /// As another program reads them from the file, in pixels.
    QList<QRectF> stored() const
    {
        QList<QRectF> rects;
        for (const QString &row : runSql(m_scratch->projectPath(),
                                         "SELECT x, y, width, height FROM box WHERE NOT deleted ORDER BY created")) {
            const QStringList n = row.split(u'|');
            rects.append(toPixels({n[0].toDouble(), n[1].toDouble(), n[2].toDouble(), n[3].toDouble()}, size));
        }
        return rects;
    }
    /// The mouse is exact only to a screen point.
    bool isClose(const QRectF &a, const QRectF &b) const
    {
        return std::ranges::all_of(
            std::array{&QRectF::left, &QRectF::top, &QRectF::right, &QRectF::bottom},
            [&](auto edge) { return std::abs((a.*edge)() - (b.*edge)()) <= 1.01 / m_canvas->zoom(); });
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Driver> m_app;
    BoxCanvas *m_canvas = nullptr;

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        for (int i = 1; i <= 3; ++i)
            m_scratch->write(QString("posters/poster %1.png").arg(i), encodePng(testPicture(size, i)));
        m_app = std::make_unique<Driver>(m_scratch->projectPath());
        m_app->drop({m_scratch->path("posters")});
        m_canvas = m_app->find<BoxCanvas>("Design canvas");
        QTRY_VERIFY(m_canvas->isLoaded());
        m_app->click("Dismiss");
        m_canvas->setFocus();
    }

    void cleanup()
    {
        m_app.reset();
        m_scratch.reset();
    }

    void drawsResizesMovesAndUndoesAtAnyZoom_data()
    {
        QTest::addColumn<double>("zoom");
        for (const double zoom : {0.4, 1.0, 2.0, 3.3})
            QTest::newRow(QByteArray::number(zoom).constData()) << zoom;
    }

    void drawsResizesMovesAndUndoesAtAnyZoom()
    {
        QFETCH(double, zoom);
        m_canvas->zoomTo(zoom, m_canvas->toView(QPointF(500, 400)));
        m_app->press("8");
        drag({530, 430}, {460, 370});
        const QRectF drawn = stored().at(0);
        QVERIFY(isClose(drawn, {460, 370, 70, 60}));
        QCOMPARE(m_scratch->all<Finding>().at(0).label, Label::idOf("color-contrast"));

        drag(drawn.bottomRight(), drawn.bottomRight() + QPointF(25, 15));
        const QRectF resized = stored().at(0);
        QVERIFY(isClose(resized, drawn.adjusted(0, 0, 25, 15)));
        QCOMPARE(resized.topLeft(), drawn.topLeft());
        drag({resized.left(), resized.center().y()}, {resized.left() - 20, resized.top()});
        QVERIFY(isClose(stored().at(0), resized.adjusted(-20, 0, 0, 0)));
        m_app->press("Ctrl+Z");
        drag({500, 400}, {480, 420});
        QVERIFY(isClose(stored().at(0), resized.translated(-20, 20)));

        m_app->press("Ctrl+Z");
        QCOMPARE(stored().at(0), resized);
        m_app->press("Right Right Shift+Down");
        QCOMPARE(stored().at(0), resized.translated(2, 10));
        m_app->press("Ctrl+Z Ctrl+Z");
        QCOMPARE(stored().at(0), drawn);
        m_app->press("Ctrl+Z");
        QVERIFY(stored().isEmpty() && m_scratch->all<Finding>().empty());
    }

    void squaresClippingAndEscape()
    {
        drag({100, 100}, {300, 150}, Qt::ShiftModifier);
        VERIFY_CLOSE(stored().at(0).width(), stored().at(0).height(), 1e-6);
        drag({900, 700}, {1020, 820});
        QCOMPARE(stored().at(1).bottomRight(), QPointF(1000, 800));
        QTest::mousePress(m_canvas, Qt::LeftButton, {}, at({500, 500}));
        QTest::mouseMove(m_canvas, at({600, 600}));
        m_app->press("Escape");
        QTest::mouseRelease(m_canvas, Qt::LeftButton, {}, at({600, 600}));
        QCOMPARE(stored().size(), 2);
    }

    void zoomsAboutThePointerAndPans()
    {
        const QPointF pointer = at({250, 600});
        const QPointF under = m_canvas->toDesign(pointer);
        const double fitted = m_canvas->zoom();
        QWheelEvent wheel(pointer, {}, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_canvas, &wheel);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pointer, {}, {},
                                  0.5, {});
        QApplication::sendEvent(m_canvas, &pinch);
        VERIFY_CLOSE(m_canvas->zoom(), fitted * 1.25 * 1.25 * 1.25 * 1.5, 1e-9);
        QVERIFY((m_canvas->toView(under) - pointer).manhattanLength() <= 2.5);

        const QPoint before = at({0, 0});
        dragPoints({200, 200}, {230, 210}, {}, Qt::MiddleButton);
        QTest::keyPress(m_canvas, Qt::Key_Space);
        dragPoints({200, 200}, {230, 210});
        QTest::keyRelease(m_canvas, Qt::Key_Space);
        QCOMPARE(at({0, 0}) - before, QPoint(60, 20));
        QVERIFY(stored().isEmpty());
        m_app->press("Z");
        QCOMPARE(m_canvas->zoom(), 1 / m_canvas->devicePixelRatio());
        m_app->press("Ctrl+0");
        QCOMPARE(m_canvas->zoom(), fitted);
    }

    void aSmallBoxUnderALargeOneCanBeClicked()
    {
        drag({400, 400}, {460, 460});
        drag({100, 100}, {900, 700});
        click({430, 430});
        m_app->press("Delete");
        QCOMPARE(stored().size(), 1);
        QVERIFY(stored().at(0).width() > 700);
    }

    void selectsCopiesLocksAndHides()
    {
        drag({100, 100}, {200, 200});
        drag({300, 100}, {400, 200});
        click({150, 150}, Qt::ShiftModifier);
        m_app->press("Ctrl+C Ctrl+D");
        QCOMPARE(stored().size(), 4);
        m_app->press("Delete");
        drag({50, 50}, {250, 250}, Qt::ControlModifier);
        QCOMPARE(m_canvas->selection().size(), 1);
        m_app->fill("Left", "12.5");
        m_app->press("Return");
        VERIFY_CLOSE(stored().at(0).left(), 12.5, 1e-9);
        QCOMPARE(m_app->unnamedControls(), QStringList());
        m_app->press("L Right Delete");
        VERIFY_CLOSE(stored().at(0).left(), 12.5, 1e-9);
        m_app->press("H");
        click({60, 150});
        QVERIFY(m_canvas->selection().empty());

        m_app->press("D Ctrl+V");
        QCOMPARE(stored().size(), 4);
        QCOMPARE(stored().at(3), stored().at(1));
        QCOMPARE(m_scratch->all<Finding>().size(), 2);
    }

    void aClickTakesAnElementAndEdgesSnap()
    {
        must(modify<Design>(m_app->project(), {"Layer"}, {m_scratch->all<Design>().at(0).id}, [](Design &design) {
            design.elements = {{.width = 1000, .height = 800}, {.left = 201, .top = 303, .width = 305, .height = 107}};
        }));
        QTRY_VERIFY(m_app->visibleText().contains("click an element"));
        click({800, 700});
        click({300, 350});
        QCOMPARE(stored(), QList{QRectF(201, 303, 305, 107)});
        drag({204, 500}, {503, 600});
        QCOMPARE(stored().at(1).left(), 201.0);
        QCOMPARE(stored().at(1).right(), 506.0);
    }

    void oneKeyMarksTheRestAndMovesOn()
    {
        auto *designs = m_app->find<ItemList>("Designs");
        m_app->press("2 U 3 F T");
        m_app->type("Cramped, and 1 line runs over");
        m_app->press("Return Return");
        QCOMPARE(runSql(m_scratch->projectPath(), "SELECT answer, count(*), max(note) FROM finding GROUP BY answer"),
                 (QStringList{"flaw|1|Cramped, and 1 line runs over", "no_flaw|10|", "unsure|1|"}));
        QCOMPARE(designs->currentRow(), 1);
        QCOMPARE(designs->rowAt(0).status, ListRow::Finished);
        QTRY_VERIFY(!designs->rowAt(0).thumbnail.isNull());
        m_app->press("D J");
        QTRY_COMPARE(designs->currentRow(), 1);
        m_app->press("A");
        QCOMPARE(designs->currentRow(), 0);

        m_app->find<QComboBox>("Which designs")->setCurrentText("To do");
        QTRY_COMPARE(designs->count(), 2);
        m_app->find<QComboBox>("Which designs")->setCurrentIndex(0);
        m_app->find<QComboBox>("With this flaw")->setCurrentText("White space");
        QTRY_COMPARE(designs->count(), 1);
    }

    void othersBoxesShowOnlyAfterOnesOwnAnswer()
    {
        const Id<Design> design = m_scratch->all<Design>().at(0).id;
        must(m_scratch->project().signIn("Second tester"));
        must(addBoxes(m_scratch->project(), design, {{Label::idOf("layout-balance"), {0.2, 0.2, 0.5, 0.5}}}));
        m_app->project().noticeOutsideChanges();
        const QImage blind = m_canvas->grab().toImage();
        m_app->press("O");
        QCOMPARE(m_canvas->grab().toImage(), blind);
        m_app->press("N");
        QVERIFY(m_canvas->grab().toImage() != blind);
        click({400, 400});
        QVERIFY(m_canvas->selection().empty());
    }

    void unknownLabelsAndMissingImagesArePutToTheUser()
    {
        m_scratch->write("far/away/classes.txt", "blur");
        m_app->drop({m_scratch->write("far/away/gone.txt", "0 0.5 0.5 0.2 0.2")});
        m_app->find<QComboBox>("blur")->setCurrentText("Read it as “Quality”");
        m_app->find("These boxes are my own")->setFocus();
        m_app->press("Space");
        m_app->click("Go on without them");
        QTRY_COMPARE(m_scratch->rowCounts().boxes, 1);
        QCOMPARE(m_scratch->all<Finding>().at(0).label, Label::idOf("graphic-quality"));
        QCOMPARE(m_scratch->all<Label>().size(), 12);
        QCOMPARE(m_scratch->all<Finding>().at(0).rater, m_app->project().rater().id);
    }

    void aPastedPictureBecomesADesignAndThenAResponse()
    {
        QApplication::clipboard()->setImage(testPicture({300, 200}));
        m_app->press("Ctrl+V");
        QTRY_COMPARE(m_canvas->designSize(), QSize(300, 200));
        m_app->window.registry().trigger("design.respond");
        m_app->click("Add as responses");
        m_app->find("Criteria");
        m_app->press("Ctrl+2");
        QTRY_VERIFY(m_app->find<QTextEdit>("Conversation and response")->toHtml().contains("<img"));
        VERIFY_CONTAINS(m_app->visibleText(), "0 of 12 answered");
    }

    void labelsAreEditedInTheWindow()
    {
        drag({100, 100}, {200, 200});
        m_app->click("Edit labels…");
        m_app->fill("Name", "Lopsided");
        QCOMPARE(m_app->unnamedControls(), QStringList());
        m_app->click("Close");
        QCOMPARE(m_app->find<ItemList>("Boxes")->rowAt(0).title, "Lopsided");
    }
};

RUBRICATOR_SUITE(AnnotateTest)

} // namespace rubricator

#include "annotate_test.moc"
