#pragma once

#include "core/project/designs/verification.h"

namespace rubricator {

struct FlawSummary {
    struct Operator {
        FlawReport::OperatorRow row;

        static void fields(auto &self, auto &&visit)
        {
            visit("operator", self.row.operation);
            visit("severity", self.row.severity);
            visit("made", self.row.made);
            visit("decided", self.row.confirmed.count);
            visit("confirmed", self.row.confirmed.value);
        }
    };
    struct Verifier {
        FlawReport::RaterRow row;

        static void fields(auto &self, auto &&visit)
        {
            visit("rater", self.row.rater.name);
            visit("answers", self.row.answered);
            visit("controls", self.row.falseAlarms.count);
            visit("false_alarms", self.row.falseAlarms.value);
            visit("changed_after_reveal", self.row.changedAfterReveal);
        }
    };

    FlawReport report;

    std::vector<Operator> operators() const;
    std::vector<Verifier> verifiers() const;

    static void fields(auto &self, auto &&visit)
    {
        visit("operators", self.operators());
        visit("raters", self.verifiers());
        visit("ties", int(self.report.ties.size()));
        visit("broken", self.report.broken);
    }
};

/// How often each perturbation was confirmed, and each rater's false alarms.
struct SummariseFlaws {
    FlawSummary operator()(Store &store) const;
};

/// The questions behind a figure of that summary. One that nobody has answered is never among them, and stays blind.
struct FindQuestionsBehind {
    enum Kind { Ties, OfOperator, ControlsOfRater };

    Kind kind = Ties;
    QString operation;
    Severity severity = Severity::Mild;
    Id<Rater> rater;

    std::vector<Question> operator()(Store &store) const;
};

struct QuestionDetails {
    QSize designSize;
    std::vector<Rater> raters; ///< One for each reply.
};

struct LoadQuestionDetails {
    Question question;

    QuestionDetails operator()(Store &store) const;
};

} // namespace rubricator
