#include "core/design/labels.h"
#include "core/project/designs/perturbing.h"
#include "core/project/designs/verification.h"
#include "tests/benchmarks/benchmark.h"
#include "ui/canvas/box_canvas.h"
#include "ui/session/preferences.h"

#include <QPainter>

namespace rubricator {

void benchmarkPerturbing()
{
    if (!QFileInfo::exists(sharedData()))
        return;
    // Copies of the 800 x 1,600 poster, each with a differently tinted illustration, so that they can lend each other
    // one.
    Scratch scratch;
    const QDir poster(sharedData("layered/posters/jazz-day_0-perturbs_new"));
    for (int copy = 0; copy < 20; ++copy) {
        for (const QString &name : poster.entryList(QDir::Files)) {
            const QByteArray bytes = readFile(poster.filePath(name));
            const auto tinted = [&] {
                return encodePng(recoloured(decodePicture(bytes),
                                            [&](const QColor &colour) { return withHueTurned(colour, copy * 15); }));
            };
            scratch.write(QString("in/poster%1_0-perturbs_new/%2").arg(copy).arg(name),
                          name == u"1.png" ? tinted() : bytes);
        }
    }
    must(scratch.import({{scratch.path("in")}}));
    const auto storedMegabytes = [&] {
        return runSql(scratch.projectPath(), "SELECT sum(length(bytes)) FROM blob").front().toDouble() / 1e6;
    };
    const double before = storedMegabytes();
    QElapsedTimer clock;
    clock.start();
    const Id<Job> job = must(startJob(scratch.project(), draftPerturbJob({.perDesign = 50}), {})).id;
    longestPauseUntil([&] { return !scratch.project().jobs().isRunningHere(job); });
    report(QString("%L1 perturbations of 800 x 1,600 posters").arg(scratch.get(job).done),
           double(clock.elapsed()) / 1000, "s");
    report("New bitmaps stored for them", storedMegabytes() - before, "MB");

    Driver app(scratch.projectPath());
    preferences::takeFirstTime("verifyTutorial");
    app.window.registry().trigger("mode.verify");
    awaitPicture(app, "Design to verify");
    timeEach(
        "Next question on screen, a quarter second after the last", 40,
        [&](int) {
            app.press("Y");
            awaitPicture(app, "Design to verify");
        },
        250);
}

/// Not a measurement: every operator at every severity, to judge by eye. Writes a PNG for each shared poster here.
void writeContactSheets()
{
    Scratch scratch;
    must(scratch.import({{sharedData("layered/posters")}}));
    for (const Design &design : scratch.all<Design>()) {
        const std::shared_ptr<const Scene> scene = scratch.read(LoadScene{design.id});
        constexpr int across = 12;
        const QSize cell = design.size().scaled(300, 420, Qt::KeepAspectRatio) + QSize(6, 22);
        QImage sheet(cell.width() * across, cell.height() * int((allOperators().size() * 3 + across - 1) / across),
                     QImage::Format_RGB32);
        sheet.fill(Qt::white);
        QPainter painter(&sheet);
        int index = 0;
        for (const Operator &each : allOperators()) {
            for (const Severity severity : allOf<Severity>()) {
                const QRect at(QPoint(index % across * cell.width(), index / across * cell.height()), cell);
                const Result<Draft> draft = attempt([&] { return perturb(*scene, {each.key, severity, 1}); });
                painter.drawText(at, Qt::TextWordWrap,
                                 each.key + u' ' + keyOf(severity) +
                                     (draft ? QString() : u'\n' + draft.error().message));
                if (draft)
                    painter.drawImage(at.topLeft() + QPoint(0, 18),
                                      renderElements(design.size(), draft->result(), draft->bitmaps())
                                          .scaled(cell - QSize(6, 22), Qt::KeepAspectRatio, Qt::SmoothTransformation));
                ++index;
            }
        }
        sheet.save("contact-" + design.name + ".png");
    }
}

} // namespace rubricator
