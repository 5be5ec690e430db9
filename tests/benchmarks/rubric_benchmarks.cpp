#include "core/project/jobs/job_control.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fake_server.h"

namespace rubricator {

void benchmarkRubrics()
{
    if (!QFileInfo::exists(sharedData()))
        return;
    Scratch scratch;
    must(scratch.import({{sharedData("paperbench/pinn/expected_result.json")}}));
    Driver app(scratch.projectPath());
    app.find("Criteria")->setFocus();
    const auto keys = [&](const QString &what, const QString &sequence) {
        timeEach("2,551-node rubric: " + what, 20, [&](int i) {
            app.press(sequence.split(u' ').at(i % (sequence.count(u' ') + 1)));
            settle();
        });
    };
    keys("scroll a page", "PgDown");
    keys("change a weight", "Ctrl+Up");
    keys("take a criterion out of its group, or undo that", "Shift+Tab Ctrl+Z");
    app.press("Ctrl+2");
    app.find("Criteria and answers");
    keys("answer a criterion", "Y");
}

} // namespace rubricator
