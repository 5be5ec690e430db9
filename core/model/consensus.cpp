#include "core/model/consensus.h"

namespace rubricator {

Rater combinedRater(Basis basis)
{
    return {Hasher().add(u"combined").add(keyOf(basis)).id<Rater>(), keyOf(basis),
            basis == Basis::Panel ? RaterKind::Model : RaterKind::Unknown};
}

std::optional<Vote> strictMajority(const std::vector<Vote> &votes)
{
    for (const Vote &vote : votes) {
        if (std::ranges::count(votes, vote) * 2 > std::ssize(votes))
            return std::make_optional(vote);
    }
    return {};
}

std::vector<std::vector<std::pair<Id<Rater>, Vote>>> votesOn(const Gradebook &book, const Gradebook::Sheet &sheet)
{
    const std::vector<Outline::Node> &nodes = book.rubric(sheet).outline.nodes;
    std::vector<std::vector<std::pair<Id<Rater>, Vote>>> votes(nodes.size());
    for (const Id<Rater> rater : book.response(sheet).raters()) {
        const std::vector<Mark> marks = book.marks(sheet, rater);
        for (size_t i = 0; i < marks.size(); ++i) {
            if (marks[i].state >= Mark::NotApplicable && book.counts(sheet, nodes[i]))
                votes[i].emplace_back(rater, marks[i].state == Mark::Valued ? Vote(marks[i].first) : Vote());
        }
    }
    return votes;
}

void combineGrades(Gradebook &book, const std::vector<Adjudication> &adjudications)
{
    const Filter &filter = book.filter;
    const Rater combined = combinedRater(filter.basis);
    QHash<Id<Adjudication>, const Adjudication *> decisions;
    for (const Adjudication &each : adjudications)
        decisions.insert(each.id, &each);
    const auto hasVote = [&](Id<Rater> rater) {
        return book.isModel(rater) == (filter.basis == Basis::Panel) &&
               (filter.panel.empty() || std::ranges::count(filter.panel, rater) > 0);
    };

    std::vector<std::vector<Grade>> grades(book.responses.size());
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const Gradebook::ResponseEntry &response = book.response(sheet);
        const auto cast = votesOn(book, sheet);
        for (size_t i = 0; i < cast.size(); ++i) {
            const Outline::Node &node = book.rubric(sheet).outline.nodes[i];
            Grade grade{.rater = combined.id,
                        .criterion = node.id,
                        .judged = {response.seen.task, response.seen.response, node.digest},
                        .answer = Answer::CannotAssess};
            std::vector<Vote> votes;
            for (const auto &[rater, vote] : cast[i]) {
                if (hasVote(rater))
                    votes.push_back(vote);
            }
            if (const Adjudication *decision = decisions.value(Adjudication::idOf(response.id, node.id));
                decision && decision->answer != Answer::Unanswered &&
                book.meanings.same(decision->judged, grade.judged)) {
                std::tie(grade.answer, grade.level) = std::tie(decision->answer, decision->level);
            } else if (votes.empty()) {
                continue;
            } else if (const std::optional<Vote> majority = strictMajority(votes);
                       majority && std::ssize(votes) >= filter.minRaters) {
                grade.answer = *majority ? Answer::Level : Answer::NotApplicable;
                grade.level = std::lerp(node.lowest, node.highest, majority->value_or(0));
            }
            grades[size_t(sheet.response)].push_back(grade);
        }
    }
    for (size_t i = 0; i < grades.size(); ++i) {
        std::ranges::sort(grades[i], Grade::before);
        book.responses[i].grades = std::move(grades[i]);
    }
    book.raters.insert(combined.id, combined);
}

} // namespace rubricator
