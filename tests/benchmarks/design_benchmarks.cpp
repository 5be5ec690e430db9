#include "core/project/designs/annotation.h"
#include "core/stats/random.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/pictures.h"
#include "ui/canvas/box_canvas.h"
#include "ui/widgets/item_list.h"

#include <QScrollBar>

namespace rubricator {

namespace {

double residentMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll())
                                                      .section("VmHWM:", 1)
                                                      .simplified()
                                                      .section(u' ', 0, 0)
                                                      .toDouble() /
                                                  1024
                                            : 0;
}

void benchmarkRepaint()
{
    Scratch scratch;
    must(scratch.importText("4k.jpg", encodeJpeg(testPicture({3840, 2160}), 90)));
    Random random(1);
    std::vector<NewBox> boxes;
    const std::vector<Label> labels = scratch.all<Label>();
    while (boxes.size() < 1000)
        boxes.push_back({labels[random.below(labels.size())].id,
                         {random.between(0, 0.85), random.between(0, 0.85), random.between(0.02, 0.15),
                          random.between(0.02, 0.15)}});
    must(addBoxes(scratch.project(), scratch.all<Design>().front().id, boxes));
    Driver app(scratch.projectPath());
    app.window.resize(1920, 1080);
    BoxCanvas *canvas = awaitPicture(app);
    timeEach("1,000 boxes on a 4K design: repaint", 30, [&](int) { canvas->repaint(); });
    timeEach("1,000 boxes on a 4K design: zoom step with its repaint", 30, [&](int i) {
        canvas->zoomTo(canvas->zoom() * (i < 15 ? 1.1 : 0.9), canvas->rect().center());
        canvas->repaint();
    });
}

void benchmarkNextDesign()
{
    Scratch scratch;
    for (int i = 0; i < 22; ++i)
        scratch.write(QString("in/%1.jpg").arg(i), encodeJpeg(testPicture({3840, 2160}, i), 90));
    must(scratch.import({{scratch.path("in")}}));
    Driver app(scratch.projectPath());
    awaitPicture(app);
    timeEach(
        "Next 4K design on screen, half a second after the last", 20,
        [&](int) {
            app.press("D");
            awaitPicture(app);
        },
        500);
}

void benchmarkHugeImage()
{
    Scratch scratch;
    const QString file = scratch.write("huge.jpg", encodeJpeg(testPicture({12'500, 8000}), 85));
    Driver app(scratch.projectPath());
    QElapsedTimer clock;
    clock.start();
    app.drop({file});
    const double pause = longestPauseUntil([&] {
        const auto *canvas = app.window.findChild<BoxCanvas *>();
        return canvas && canvas->isLoaded();
    });
    report("100-megapixel image: from the drop to the screen", double(clock.elapsed()), "ms");
    report("100-megapixel image: longest pause of the window", pause, "ms");
}

} // namespace

void benchmarkCanvas()
{
    benchmarkRepaint();
    benchmarkNextDesign();
    benchmarkHugeImage();
}

void benchmarkDesignList()
{
    Scratch scratch;
    {
        Store store(scratch.project().path());
        Progress progress;
        must(publishImport(scratch.project(), stageBundles(store, "generated", {}, progress, [](ImportWriter &writer) {
                               QStringList images;
                               for (int i = 0; i < 200; ++i)
                                   images.append(writer.addPicture({encodeJpeg(testPicture({800, 1200}, i), 80)}));
                               for (int i = 0; i < 20'000; ++i)
                                   writer.addDesign({{.name = QString::number(i),
                                                      .width = 800,
                                                      .height = 1200,
                                                      .image = images[i % images.size()]}});
                           })));
    }
    scratch.close();
    std::optional<Driver> app;
    timeEach("20,000 designs: open the project and show the first", 1,
             [&](int) { awaitPicture(app.emplace(scratch.projectPath())); });
    QScrollBar *bar = app->find<ItemList>("Designs")->verticalScrollBar();
    while (bar->value() < bar->maximum()) {
        bar->triggerAction(QScrollBar::SliderPageStepAdd);
        QTest::qWait(5);
    }
    report("20,000 designs: peak memory after scrolling through every page", residentMegabytes(), "MB");
}

} // namespace rubricator
