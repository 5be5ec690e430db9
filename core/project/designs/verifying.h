#pragma once

#include "core/jobs/perturb_job.h"
#include "core/project/models/job_control.h"
#include "core/stats/bootstrap.h"
#include "core/store/perturbations.h"

// From perturbing designs to deciding which of the perturbations are flaws.

namespace rubricator {

JobDraft draftPerturbJob(const PerturbOptions &options);

/// For a background thread.
std::shared_ptr<const Scene> loadScene(Store &store, Id<Design> design);
/// For a background thread. Pass the result to keepPerturbation().
Commit prepareToKeep(const Scene &scene, const Recipe &recipe);
Result<> keepPerturbation(Project &project, const Commit &prepared);

/// Lets the operators for text reach a bitmap layer, or keeps them from it.
Result<> markLayerAsText(Project &project, Id<Design> design, size_t layer, bool text);

/// A question with the rater's own answer, and nothing that tells a control from a perturbation.
struct VerifyItem {
    Id<Perturbation> id;
    Id<Design> design;
    Id<Label> label;
    Flaw answer = Flaw::NotLooked;
    bool changedAfterReveal = false;
    bool modelLabelled = false;
};
/// Shuffled, in an order of the rater's own that stays the same.
std::vector<VerifyItem> verifyQueue(Store &store, Id<Rater> rater);

/// Records that the rater has seen what changed. Refused before they have answered, and not undone by Undo.
Result<Perturbation> reveal(Project &project, Id<Perturbation> question);
/// Puts this in the place of the rater's boxes.
Result<> correctBox(Project &project, Id<Design> design, Id<Label> label, const QRectF &fractions);
Result<> decideTie(Project &project, Id<Design> design, Id<Label> label, Flaw answer);

struct FlawReport {
    struct OperatorRow {
        QString operation;
        Severity severity = Severity::Mild;
        int made = 0;
        Estimate confirmed; ///< Over those that are decided.
    };
    struct RaterRow {
        Rater rater;
        Estimate falseAlarms; ///< Over the controls that they called a flaw or no flaw.
        int answered = 0;
        int changedAfterReveal = 0;
    };
    std::vector<OperatorRow> operators;
    std::vector<RaterRow> raters;
    std::vector<Question> ties;
    int broken = 0;
};
FlawReport reportOnFlaws(Store &store);

} // namespace rubricator
