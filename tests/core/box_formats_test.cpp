#include "core/design/geometry.h"
#include "core/design/labels.h"
#include "core/jobs/design_pictures.h"
#include "core/project/designs/annotation.h"
#include "core/store/designs.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"

#include "core/project/designs/label_edits.h"
#include <QPainter>
#include <QPdfWriter>

namespace rubricator {

class BoxFormatsTest : public QObject
{
    Q_OBJECT
    using Named = std::pair<QString, QRectF>;

    /// "design/label" with the box in pixels, in a fixed order.
    static std::vector<Named> boxesIn(Scratch &scratch)
    {
        std::vector<Named> found;
        for (const Box &box : scratch.all<Box>()) {
            const Finding finding = scratch.get(box.finding);
            const Design design = scratch.get(finding.design);
            found.emplace_back(design.name + u'/' + nameInFiles(scratch.get(finding.label)),
                               toPixels(box.rect(), design.size()));
        }
        std::ranges::sort(found, {}, [](const Named &each) {
            return std::tuple(each.first, qRound(each.second.x()), qRound(each.second.y()));
        });
        return found;
    }

    static void compareBoxes(const std::vector<Named> &actual, const std::vector<Named> &expected, double tolerance)
    {
        QCOMPARE(actual.size(), expected.size());
        for (size_t i = 0; i < actual.size(); ++i) {
            QCOMPARE(actual[i].first, expected[i].first);
            for (const auto edge : {&QRectF::left, &QRectF::top, &QRectF::right, &QRectF::bottom})
                VERIFY_CLOSE((actual[i].second.*edge)(), (expected[i].second.*edge)(), tolerance);
        }
    }

    static QImage pictureOf(Scratch &scratch, const Design &design)
    {
        BitmapCache cache;
        return scratch.read([&](Store &store) { return designImage(store, design, cache); });
    }

    static QByteArray labelMe(const QString &image, QSize size, const QString &type, const QJsonArray &from,
                              const QJsonArray &to)
    {
        const QJsonObject shape{{"label", "smudge"}, {"shape_type", type}, {"points", QJsonArray{from, to}}};
        return jsonBytes(QJsonObject{{"imagePath", image},
                                     {"imageWidth", size.width()},
                                     {"imageHeight", size.height()},
                                     {"shapes", QJsonArray{shape}}});
    }

private slots:
    void publicSamples_data()
    {
        QTest::addColumn<int>("designs");
        QTest::addColumn<int>("boxes");
        QTest::newRow("boxes/labelme") << 3 << 9;
        QTest::newRow("boxes/voc") << 3 << 9;
        QTest::newRow("boxes/coco") << 3 << 12;
        QTest::newRow("boxes/coco/annotations.json") << 3 << 12;
        QTest::newRow("boxes/yolo") << 4 << 14;
        QTest::newRow("boxes/label-studio/data.json") << 2 << 6;
        QTest::newRow("boxes/label-studio/data_obb.json") << 3 << 25;
        QTest::newRow("images") << 6 << 0;
    }

    void publicSamples()
    {
        NEEDS_SHARED_DATA();
        QFETCH(int, designs);
        QFETCH(int, boxes);
        Scratch scratch;
        const QString path = sharedData(QLatin1String(QTest::currentDataTag()));
        QCOMPARE(must(scratch.import({{path}})).missingImages.size(), path.contains("label-studio") ? designs : 0);
        QCOMPARE(scratch.rowCounts().designs, designs);
        QCOMPARE(scratch.rowCounts().boxes, boxes);
        QCOMPARE(must(scratch.import({{path}})).added, 0);
    }

    void labelMeAndVocGiveTheSameBoxes()
    {
        NEEDS_SHARED_DATA();
        Scratch first;
        Scratch second;
        must(first.import({{sharedData("boxes/labelme")}}));
        must(second.import({{sharedData("boxes/voc")}}));
        compareBoxes(boxesIn(first), boxesIn(second), 1e-6);
        compareBoxes({boxesIn(first).at(1)}, {{"2011_000003/person", QRectF(365, 83, 135, 250)}}, 1e-6);
    }

    void rotatedPhotosShowUpright()
    {
        NEEDS_SHARED_DATA();
        Scratch scratch;
        must(scratch.import({{sharedData("images")}}));
        const std::vector<Design> designs = scratch.all<Design>();
        for (const size_t i : {1, 2}) {
            QCOMPARE(designs[i].size(), QSize(1800, 1200));
            QVERIFY(meanError(pictureOf(scratch, designs[0]), pictureOf(scratch, designs[i])) <
                    8); // each shows its own number
        }
    }

    void everyFormatRoundTrips_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"coco", "labelme", "label-studio", "voc", "yolo"})
            QTest::newRow(format) << QString::fromLatin1(format);
    }

    void everyFormatRoundTrips()
    {
        QFETCH(QString, format);
        Scratch first;
        first.write("in/海报 & co.png", encodePng(testPicture({641, 479})));
        first.write("in/turned.jpg", jpegWithOrientation(testPicture({400, 300}, 1), 6));
        first.write("in/unmarked.png", encodePng(testPicture({50, 50}, 2)));
        must(first.import({{first.path("in")}}));
        const Id<Label> own = must(first.project().apply(AddLabel{"Odd <kerning>"}));
        for (const Design &design : first.all<Design>()) {
            if (design.name == u"turned")
                QCOMPARE(design.size(), QSize(300, 400));
            if (design.name != u"unmarked")
                must(addBoxes(
                    first.project(), design.id,
                    {{Label::idOf("color-contrast"), {0.1234, 0.2345, 0.3456, 0.0123}}, {own, {0.9, 0.8, 0.5, 0.5}}}));
        }
        const QString exported = first.exportAs(format, "out");

        Scratch second;
        const StagedImport staged = must(second.import({{exported}}));
        QCOMPARE(staged.warnings + staged.missingImages, QStringList());
        QCOMPARE(staged.newLabels, QStringList{"Odd <kerning>"});
        QCOMPARE(second.rowCounts().designs, 3);
        compareBoxes(boxesIn(second), boxesIn(first), 0.01);
        QCOMPARE(
            must(first.import({.paths = {exported}, .credits = {.rater = "Tester", .raterKind = RaterKind::Person}}))
                .added,
            0);
    }

    void boxesOnTheStoredPixelsAreTurnedWithThem()
    {
        for (const int orientation : {5, 6, 7, 8}) {
            QImage stored(400, 200, QImage::Format_RGB32);
            stored.fill(Qt::white);
            QPainter(&stored).fillRect(40, 20, 80, 40, Qt::black);
            Scratch scratch;
            scratch.write("photo.jpg", jpegWithOrientation(stored, orientation));
            must(scratch.importText("photo.json",
                                    labelMe("photo.jpg", stored.size(), "rectangle", {120, 60}, {40, 20})));
            const QRectF box = boxesIn(scratch).at(0).second;
            QCOMPARE(box.size().toSize(), QSize(40, 80));
            QVERIFY(qGray(pictureOf(scratch, scratch.all<Design>().at(0)).pixel(box.center().toPoint())) < 20);
        }
    }

    void otherShapesAndRotationsBecomeTheirBounds()
    {
        Scratch circle;
        VERIFY_CONTAINS(must(circle.importText("a.json", labelMe("a.png", {100, 100}, "circle", {50, 50}, {53, 54})))
                            .warnings.join(u' '),
                        "“circle”");
        compareBoxes(boxesIn(circle), {{"a/smudge", QRectF(45, 45, 10, 10)}}, 1e-9);

        // 40 by 10 pixels, turned a quarter clockwise about its first corner at (100, 20).
        const QJsonObject value{{"x", 50},      {"y", 20},        {"width", 20},
                                {"height", 10}, {"rotation", 90}, {"rectanglelabels", QJsonArray{"Contrast"}}};
        const QJsonObject region{{"original_width", 200}, {"original_height", 100}, {"value", value}};
        Scratch turned;
        must(turned.importText(
            "t.json",
            jsonBytes(QJsonObject{{"data", QJsonObject{{"image", "/data/upload/1/0a1b2c3d-b.png"}}},
                                  {"annotations", QJsonArray{QJsonObject{{"result", QJsonArray{region}}}}}})));
        compareBoxes(boxesIn(turned), {{"b/color-contrast", QRectF(90, 20, 10, 40)}}, 1e-9);
    }

    void aMissingImageIsNamedAndFilledInLater()
    {
        Scratch scratch;
        const ImportOptions options{
            .paths = {scratch.write("a/b/c.json", labelMe("lost.png", {80, 40}, "rectangle", {8, 4}, {16, 8}))},
            .credits = {.labels = {{"smudge", "Quality"}}}};
        VERIFY_CONTAINS(must(scratch.import(options)).missingImages.at(0), "lost.png");
        must(scratch.importText("lost.png", encodePng(testPicture({160, 80}))));
        QCOMPARE(scratch.rowCounts().designs, 1);
        compareBoxes(boxesIn(scratch), {{"lost/graphic-quality", QRectF(16, 8, 16, 8)}}, 1e-9);
    }

    void anImageIsNeverGuessedAmongSeveral()
    {
        Scratch scratch;
        for (const QString &folder : QStringList{"spring", "summer"})
            scratch.write("set/" + folder + "/1.png", encodePng(testPicture({20, 20}, int(folder[1].unicode()))));
        const auto missing = [&](const QString &reference) {
            return must(scratch.importText("set/notes/a.json",
                                           labelMe(reference, {20, 20}, "rectangle", {1, 1}, {9, 9})))
                .missingImages.size();
        };
        QCOMPARE(missing("1.png"), 1);
        QCOMPARE(missing("autumn/1.png"), 1);
        QCOMPARE(scratch.rowCounts().designs, 2);
        QCOMPARE(missing("spring/1.png"), 0);

        must(scratch.importText("far/yolo/p.txt", "0 0.5 0.5 0.5 0.5"));
        must(scratch.importText("p.png", encodePng(testPicture({20, 40}))));
        QCOMPARE(scratch.all<Design>().back().size(), QSize(20, 40));
        QCOMPARE(scratch.rowCounts().designs, 3);
    }

    void badFilesAreNamed()
    {
        Scratch scratch;
        const QByteArray png = encodePng(testPicture({60, 60}));
        VERIFY_CONTAINS(errorOf(scratch.importText("x.psd", "8BPS....")), "Export As");
        VERIFY_CONTAINS(errorOf(scratch.importText("y/labels/a.txt", "0 0.5 0.5 0.1 0.1\n0 320 200 40 40")),
                        "a.txt: line 2");
        VERIFY_CONTAINS(
            errorOf(scratch.importText("v.xml", "<annotation><object><name>a</name><bndbox/></object></annotation>")),
            "object[0].bndbox.xmin");
        QCOMPARE(scratch.rowCounts().total(), 0);
        scratch.write("some/cut.png", png.first(png.size() / 2));
        scratch.write("some/whole.png", png);
        VERIFY_CONTAINS(must(scratch.import({{scratch.path("some")}})).missingImages.at(0),
                        "some/cut.png: The image is damaged");
        QCOMPARE(scratch.rowCounts().designs, 1);
    }

    void eachPdfPageIsADesign()
    {
        Scratch scratch;
        {
            QPdfWriter pdf(scratch.path("flyer.pdf"));
            pdf.setPageSize(QPageSize({2, 3}, QPageSize::Inch));
            pdf.setPageMargins({});
            QPainter painter(&pdf);
            pdf.newPage();
            painter.fillRect(0, 0, 9999, 9999, Qt::red);
        }
#ifndef RUBRICATOR_PDF
        VERIFY_CONTAINS(errorOf(scratch.import({{scratch.path("flyer.pdf")}})), "cannot read PDFs");
        QSKIP("This build has no Qt Pdf");
#endif
        must(scratch.import({{scratch.path("flyer.pdf")}}));
        const Design second = scratch.all<Design>().at(1);
        QCOMPARE(second.name, "flyer, page 2");
        QCOMPARE(second.size(), QSize(400, 600));
        QCOMPARE(pictureOf(scratch, second).pixelColor(200, 300), QColor(Qt::red));
    }

    void aCritiqueNumbersTheBoxesAndKeepsNotesAsText()
    {
        Scratch scratch;
        must(scratch.importText("poster.png", encodePng(testPicture({700, 700}))));
        const Id<Design> design = scratch.all<Design>().at(0).id;
        const Label contrast = scratch.get(Label::idOf("color-contrast"));
        must(addBoxes(scratch.project(), design,
                      {{contrast.id, {0.25, 0.25, 0.5, 0.5}}, {contrast.id, {0.1, 0.8, 0.1, 0.1}}}));
        must(scratch.project().apply(
            SetFindingNote{scratch.project().rater().id, design, contrast.id, "<script>pale</script>"}));
        const QString page = QString::fromUtf8(readFile(scratch.exportAs("html", "page.html")));
        QVERIFY(page.contains("1, 2: Contrast") && page.contains("&lt;script&gt;pale") && !page.contains("<script"));
        QCOMPARE(QImage(scratch.exportAs("critique", "pictures") + "/poster.png").pixelColor(700, 350),
                 QColor(contrast.colour));
    }

    void labelsAreRenamedAndReplacedWithoutLosingBoxes()
    {
        Scratch scratch;
        must(scratch.importText("poster.png", encodePng(testPicture({100, 100}))));
        const Id<Label> balance = Label::idOf("layout-balance");
        must(addBoxes(scratch.project(), scratch.all<Design>().at(0).id, {{balance, {-0.5, 0.5, 1, 1}}}));
        must(scratch.project().apply(EditLabel{balance, EditLabel::Name, "Lopsided"}));
        VERIFY_CONTAINS(errorOf(scratch.project().apply(EditLabel{balance, EditLabel::Shortcut, "2"})),
                        "already has the key 2");
        must(scratch.project().apply(ReplaceLabels{"Typo: A word is misspelt\r\n\r\nOff brand\n"}));
        QStringList labels;
        for (const Label &label : scratch.read(ListLabels()))
            labels.append(label.shortcut + label.name);
        QCOMPARE(labels, (QStringList{"1Lopsided", "2Typo", "3Off brand"}));
        compareBoxes(boxesIn(scratch), {{"poster/layout-balance", QRectF(0, 50, 50, 50)}}, 1e-9);
    }
};

RUBRICATOR_SUITE(BoxFormatsTest)

} // namespace rubricator

#include "box_formats_test.moc"
