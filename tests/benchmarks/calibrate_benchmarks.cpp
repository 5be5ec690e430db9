#include "core/project/analysis/calibration.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/ratings.h"

#include <QSlider>

namespace rubricator {

void benchmarkCalibrating()
{
    std::vector<double> weights(50);
    for (size_t i = 0; i < weights.size(); ++i)
        weights[i] = double(i % 7);
    Scratch scratch;
    must(scratch.importText("ratings.csv", simulatedRatings(5000, weights, 10)));

    const Calibration calibration = scratch.read(LoadCalibration{});
    timeEach("Fit 50 weights with intervals on 5,000 responses", 3,
             [&](int) { fitWeights(calibration.model, calibration.observations, {}); });

    Driver app(scratch.projectPath());
    app.window.registry().trigger("mode.calibrate");
    app.find<QSlider>("c1")->setFocus();
    timeEach("A slider step on the same, until painted", 40, [&](int i) {
        app.press(i % 10 < 5 ? QString("Right") : QString("Left"));
        settle();
    });
}

} // namespace rubricator
