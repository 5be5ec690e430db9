#include "core/project/analysis/flaw_results.h"

#include "core/model/namesakes.h"
#include "core/store/perturbations.h"

namespace rubricator {

namespace {

bool isBehind(const FindQuestionsBehind &figure, const Question &question)
{
    switch (figure.kind) {
    case FindQuestionsBehind::Ties: return question.votes.decision() == Decision::Tie;
    case FindQuestionsBehind::OfOperator:
        return question.operation == figure.operation && question.severity == figure.severity &&
               !question.replies.empty();
    case FindQuestionsBehind::ControlsOfRater:
        return question.operation.isEmpty() &&
               std::ranges::count(question.replies, figure.rater, &Question::Reply::rater) > 0;
    }
    return false;
}

} // namespace

std::vector<FlawSummary::Operator> FlawSummary::operators() const
{
    std::vector<Operator> rows;
    rows.reserve(report.operators.size());
    for (const FlawReport::OperatorRow &row : report.operators)
        rows.push_back({row});
    return rows;
}

std::vector<FlawSummary::Verifier> FlawSummary::verifiers() const
{
    std::vector<Verifier> rows;
    rows.reserve(report.raters.size());
    for (const FlawReport::RaterRow &row : report.raters)
        rows.push_back({row});
    return rows;
}

FlawSummary SummariseFlaws::operator()(Store &store) const
{
    return {reportOnFlaws(store)};
}

std::vector<Question> FindQuestionsBehind::operator()(Store &store) const
{
    std::vector<Question> questions = allQuestions(store);
    std::erase_if(questions, [this](const Question &question) { return !isBehind(*this, question); });
    return questions;
}

QuestionDetails LoadQuestionDetails::operator()(Store &store) const
{
    QuestionDetails details{store.get(question.design).size()};
    for (const Question::Reply &reply : question.replies)
        details.raters.push_back(store.get(reply.rater));
    markNamesakes(details.raters);
    return details;
}

} // namespace rubricator
