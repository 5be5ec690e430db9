#pragma once

#include "core/design/training_example.h"
#include "core/formats/warnings.h"
#include "core/jobs/flaws/flaw_items.h"
#include "core/project/project.h"
#include "core/stats/bootstrap.h"

namespace rubricator {

struct TrainingSummary {
    struct Labeller {
        Rater rater;

        Estimate agreement; ///< With people, on items that were not among its examples.
    };

    std::vector<FlawItem> items; ///< Those that are exported.
    Reserve reserve;
    int flawed = 0;
    int modelLabelled = 0;
    int unlabelled = 0;
    int examples = 0;
    int withReasoning = 0;
    int benchmarked = 0; ///< Source designs that are in the training data, and that a model was benchmarked on.
    std::vector<Labeller> labellers;

    QString labelsInWords() const;
    QString reserveInWords() const;
    QStringList warnings() const;
};

/// For a background thread.
TrainingSummary summariseTraining(Store &store, const Progress &progress);
/// A tenth of the source designs are held out. With `reasoning`, examples that have no path are left out.
void eachTrainingExample(Store &store, bool reasoning, Progress &progress, Warnings &warnings,
                         const std::function<void(const TrainingExample &)> &handle);

/// So many of the source designs, chosen the same way each time.
std::vector<Id<Design>> sampleOfSources(Store &store, double share);
/// Refused while another set is reserved. Returns a warning if an earlier export could hold any of them.
Result<QString> reserveDesigns(Project &project, const Reserve &reserve);
Result<> releaseReserve(Project &project);
/// Stores the user's own reasoning, which takes the place of a model's. Empty text takes it back.
Result<> saveRationale(Project &project, const Quiz &quiz, FlawTask task, const QString &text);

} // namespace rubricator
