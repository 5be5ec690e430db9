#include "core/design/geometry.h"
#include "core/design/labels.h"
#include "core/jobs/design_pictures.h"
#include "core/project/demo/demo_designs.h"
#include "core/project/designs/annotation.h"
#include "core/project/designs/perturbing.h"
#include "core/project/designs/verification.h"
#include "tests/support/pictures.h"
#include "tests/support/scratch.h"

#include <QPainter>

namespace rubricator {

class PerturbTest : public QObject
{
    Q_OBJECT

    static QImage render(const Draft &draft, const std::vector<Element> &elements)
    {
        return renderElements(draft.scene.design.size(), elements, draft.bitmaps());
    }

    static void verifyRepeatsAndStaysInItsRegions(const Scene &scene, const Recipe &recipe, QSet<QString> &applied)
    {
        const Result<Draft> draft = attempt([&] { return perturb(scene, recipe); });
        if (!draft) {
            QCOMPARE(draft.error().kind, Error::Inapplicable);
            return;
        }
        applied.insert(recipe.operation);
        QImage after = render(*draft, draft->result());
        QImage before = render(*draft, draft->baseline);
        const Draft again = perturb(scene, recipe);
        QVERIFY(after == render(again, again.result()) && after != before);
        QSet<int> elements;
        for (const ElementChange &change : draft->changes) {
            elements.insert(change.element);
            for (QImage *image : {&before, &after}) {
                for (const Region &region : {change.before, change.after})
                    QPainter(image).fillRect(region.rect().toAlignedRect().adjusted(-1, -1, 1, 1), Qt::black);
            }
        }
        QVERIFY(elements.size() <= 3);
        QVERIFY2(after == before,
                 qPrintable(scene.design.name + u' ' + recipe.operation + u' ' + QString::number(recipe.seed)));
    }

    static Element block(const QRectF &box, const QString &colour)
    {
        Element element{.kind = ElementKind::Shape, .colour = colour};
        element.setRect(box);
        return element;
    }

    static QString refusal(const std::vector<Element> &elements, const Recipe &recipe)
    {
        return errorOf(
            attempt([&] { perturb(Scene({.width = 400, .height = 400, .elements = elements}, {}, {}), recipe); }));
    }

private slots:
    void rendersRotationOpacityAndStacking()
    {
        std::vector<Element> elements{block({0, 40, 100, 20}, "#ff0000"), block({40, 0, 20, 50}, "#0000ff"),
                                      block({0, 0, 100, 100}, "#00ff00")};
        elements[0].angle = 45;
        elements[1].opacity = 0.5;
        elements[2].hidden = true;
        const QImage image = renderElements({100, 100}, elements, {});
        QCOMPARE(image.pixelColor(75, 75), QColor(Qt::red)); // clockwise
        QCOMPARE(image.pixelColor(75, 25), QColor(Qt::white));
        VERIFY_CLOSE(image.pixelColor(48, 47).blueF(), 0.5, 0.01);
        VERIFY_CLOSE(contrastRatio(Qt::white, QColor(0x767676)), 4.54, 0.005);
    }

    void thePostersRenderAsTheirPreviews()
    {
        NEEDS_SHARED_DATA();
        Scratch scratch;
        QCOMPARE(must(scratch.import({{sharedData("layered/posters")}})).warnings, QStringList());
        QCOMPARE(scratch.rowCounts().designs, 2);
        BitmapCache cache;
        for (const Design &design : scratch.all<Design>()) {
            QCOMPARE(design.elements.size(), design.name == u"jazz-day" ? 5 : 9);
            const double error = scratch.read([&](Store &store) {
                return meanError(designImage(store, design, cache),
                                 renderElements(design.size(), design.elements, cache.from(store)));
            });
            qInfo("%s: mean error %.4f of 255", qPrintable(design.name), error);
            QVERIFY(error <= 2);
        }
    }

    void sameSeedSamePixelsAndOnlyInTheRecordedRegions()
    {
        std::vector<Scene> scenes = demoScenes();
        QVERIFY(scenes.size() >= 6);
        if (Scratch scratch; QFileInfo::exists(sharedData())) {
            must(scratch.import({{sharedData("layered/posters")}}));
            for (const Design &design : scratch.all<Design>())
                scenes.push_back(*scratch.read(LoadScene{design.id}));
        }
        Random random(4);
        QSet<QString> applied;
        for (const Scene &scene : scenes) {
            for (const Operator &each : allOperators())
                verifyRepeatsAndStaysInItsRegions(
                    scene, {each.key, Severity(random.below(3)), qint64(random.below(1000))}, applied);
        }
        QCOMPARE(applied.size(), qsizetype(allOperators().size()));
    }

    void operatorsChooseWithSense()
    {
        const Scene scene = demoScenes().front();
        for (qint64 seed = 0; seed < 5; ++seed)
            QCOMPARE(scene.design.elements[size_t(perturb(scene, {"level", Severity::Strong, seed}).changes[0].element)]
                         .text,
                     "Harbour\nSwim");
        // The badge's words sink into the badge, not into the page.
        const QColor sunk(perturb(scene, {"sink", Severity::Strong, 0, 5}).elements[5].colour);
        VERIFY_CLOSE(contrastRatio(sunk, QColor(scene.design.elements[4].colour)), 1.2, 0.1);

        const Element one = block({50, 50, 100, 40}, "#202020");
        VERIFY_CONTAINS(refusal({one, block({200, 200, 120, 40}, "#202020")}, {"shift"}), "shares an edge or an axis");
        VERIFY_CONTAINS(refusal({one, block({50, 200, 120, 40}, "#202020")}, {"shift"}), "(no error)");
        VERIFY_CONTAINS(refusal({one}, {"shrink"}), "It needs text");
    }

    void resultsThatShowNothingAreDropped()
    {
        VERIFY_CONTAINS(refusal({block({50, 50, 100, 40}, "#ffffff"), block({50, 200, 100, 40}, "#ffffff")}, {"tilt"}),
                        "look the same");
        VERIFY_CONTAINS(refusal({block({370, 50, 30, 300}, "#202020")}, {"push", Severity::Strong}),
                        "leave the canvas");
        VERIFY_CONTAINS(refusal({block({150, 100, 60, 2}, "#000000"), block({100, 140, 200, 200}, "#404040")},
                                {"overlap", Severity::Strong, 5, 0}),
                        "fully hidden");
    }

    void recolouringKeepsAlphaAndAMissingFontIsRedrawnInTheControl()
    {
        Element words{.kind = ElementKind::Text,
                      .left = 20,
                      .top = 20,
                      .width = 360,
                      .height = 60,
                      .colour = "#802020",
                      .text = "Some words",
                      .font = "No Such Font",
                      .fontSize = 50};
        const QImage bitmap = elementPixels(words, {});
        words.image = "words";
        const Scene scene({.width = 400, .height = 100, .elements = {words}}, {{"words", bitmap}}, {});
        QCOMPARE(perturb(scene, {"hue"}).pixels(0).convertedTo(QImage::Format_Alpha8),
                 bitmap.convertedTo(QImage::Format_Alpha8));
        QCOMPARE(perturb(scene, {"shrink"}).elements[0].image, "words");
        const Draft redrawn = perturb(scene, {"font"});
        VERIFY_CONTAINS(redrawn.remark, "No Such Font");
        QCOMPARE(redrawn.baseline[0].font, "sans-serif");
    }

    void theCommandCoversEveryIndicatorAndRepeats()
    {
        NEEDS_SHARED_DATA();
        std::vector<QStringList> layers;
        for (int run = 0; run < 2; ++run) {
            Scratch scratch;
            must(scratch.import({{sharedData("layered/posters")}}));
            const QStringList arguments{"perturb", scratch.projectPath(), "--per-design", "24", "--seed", "3",
                                        "--json"};
            const CliResult made = runCli(arguments);
            QCOMPARE(made.exitCode, 0);
            QCOMPARE(made.json["created"], 48);
            for (const Label &label : standardLabels())
                QCOMPARE(made.json["by_indicator"][label.key], 4);
            QCOMPARE(runCli(arguments).json["created"], 0);
            // 16 came with the posters, and most perturbations need no bitmap of their own.
            QVERIFY(runSql(scratch.projectPath(), "SELECT count(*) FROM blob").front().toInt() < 16 + 48);
            layers.push_back(runSql(scratch.projectPath(), "SELECT elements FROM design ORDER BY elements"));
        }
        QVERIFY(layers[0] == layers[1]);
    }
};

RUBRICATOR_SUITE(PerturbTest)

} // namespace rubricator

#include "perturb_test.moc"
