#pragma once

#include "core/design/training_example.h"
#include "core/formats/warnings.h"
#include "core/jobs/flaws/flaw_items.h"
#include "core/project/use_case.h"
#include "core/scoring/figure_fields.h"
#include "core/stats/bootstrap.h"

namespace rubricator {

struct TrainingSummary {
    struct Labeller {
        Rater rater;

        Estimate agreement; ///< With people, on items that were not among its examples.
    };

    std::vector<FlawItem> items; ///< Those that are exported.
    TestSplit testSplit;
    int flawed = 0;
    int modelLabelled = 0;
    int unlabelled = 0;
    int examples = 0;
    int withReasoning = 0;
    int benchmarked = 0; ///< Source designs that are in the training data, and that a model was benchmarked on.
    std::vector<Labeller> labellers;

    QString labelsInWords() const;
    QString testSplitInWords() const;
    QStringList warnings() const;
};

struct SummariseTraining {
    TrainingSummary operator()(Store &store, Progress &progress) const;
};

/// How far one model that labels agrees with people.
struct LabellerAgreement {
    static LabellerAgreement of(const TrainingSummary &summary, Id<Rater> labeller);

    Estimate agreement;

    static void fields(auto &self, auto &&visit) { visit("agreement", Figure{self.agreement}); }
};

/// A tenth of the source designs are held out. With `reasoning`, examples that have no path are left out.
void eachTrainingExample(Store &store, bool reasoning, Progress &progress, Warnings &warnings,
                         const std::function<void(const TrainingExample &)> &handle);

struct LoadTestSplit {
    TestSplit operator()(Store &store) const;
};

struct TestSplitProposal {
    std::vector<Id<Design>> designs; ///< All source designs.
    std::vector<Id<Design>> suggested;
};

/// Suggests a share of the source designs, chosen the same way each time.
struct ProposeTestSplit {
    double share = 0.2;

    TestSplitProposal operator()(Store &store) const;
};

/// The designs with these names, or for a perturbed copy its source. Throws for an unknown name.
struct ResolveSourceDesigns {
    QStringList names;

    std::vector<Id<Design>> operator()(Store &store) const;
};

/// Refused while another set is reserved. Returns a warning if an earlier export could hold any of them.
struct ReserveDesigns {
    TestSplit testSplit;

    Step step() const { return {Tr::tr("Reserve designs")}; }
    QString operator()(Store &store) const;
};

struct ReleaseTestSplit {
    Step step() const { return {Tr::tr("Release the reserved designs")}; }
    void operator()(Store &store) const;
};

struct WrittenRationale {
    QString text;
    Rater writer;
};

/// A person's before a model's.
struct LoadRationale {
    Id<BenchmarkQuestion> question;
    FlawTask task = FlawTask::Judgment;

    std::optional<WrittenRationale> operator()(Store &store) const;
};

/// Stores a person's own reasoning, which takes the place of a model's. Empty text takes it back.
struct SaveRationale {
    BenchmarkQuestion question;
    FlawTask task = FlawTask::Judgment;
    QString text;
    Id<Rater> by;

    Step step() const { return {Tr::tr("Edit the reasoning")}; }
    void operator()(Store &store) const;
};

} // namespace rubricator
