#pragma once

#include "core/jobs/perturb_job.h"
#include "core/model/question.h"
#include "core/project/jobs/job_control.h"
#include "core/stats/bootstrap.h"

// From perturbing designs to deciding which of the perturbations are flaws.

namespace rubricator {

/// Throws for an unknown indicator.
JobDraft draftPerturbJob(const PerturbOptions &options);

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
struct LoadVerifyQueue {
    Id<Rater> rater;

    std::vector<VerifyItem> operator()(Store &store) const;
};

/// A blank one if the rater has not answered.
struct LoadOwnFinding {
    Id<Rater> rater;
    Id<Design> design;
    Id<Label> label;

    Finding operator()(Store &store) const;
};

/// Records that the rater has seen what changed. Refused before they have answered, and not undone by Undo.
struct RevealOriginal {
    Id<Rater> rater;
    Id<Perturbation> question;

    Step step() const { return {.label = Tr::tr("Reveal the original"), .undoable = false}; }
    Perturbation operator()(Store &store) const;
};

/// What stands beside a question once the rater has answered it.
struct Revealed {
    Finding own;
    std::vector<Box> boxes;            ///< The rater's own.
    Design source;                     ///< The baseline, or with none the design itself.
    QString colour;                    ///< Of the label.
    std::vector<FullFinding> byModels; ///< None while the rater is blind.
};

struct LoadRevealed {
    Id<Rater> rater;
    Perturbation question;

    Revealed operator()(Store &store) const;
};

/// Puts this in the place of the rater's boxes.
struct CorrectBox {
    Id<Rater> rater;
    Id<Design> design;
    Id<Label> label;
    QRectF fractions;

    Step step() const { return {Tr::tr("Correct the box")}; }
    void operator()(Store &store) const;
};

struct DecideTie {
    Id<Rater> rater;
    Id<Design> design;
    Id<Label> label;
    Flaw answer = Flaw::No;

    Step step() const { return {Tr::tr("Decide a tie")}; }
    void operator()(Store &store) const;
};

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
