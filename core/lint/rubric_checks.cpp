#include "core/lint/rubric_checks.h"

#include "core/compare/words.h"
#include "core/lint/wording_checks.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/scoring/score.h"

#include <QSet>

namespace rubricator {

namespace {

constexpr int minToJudgeBalance = 4;

Problem placed(Problem problem, const Rubric &rubric, const Criterion &criterion = {})
{
    problem.task = rubric.task;
    problem.rubric = rubric.id;
    problem.criterion = criterion.id;
    problem.wording = criterion.text;
    return problem;
}

void checkBalance(const FullRubric &rubric, const Outline &outline, std::vector<Problem> &problems)
{
    const int count = outline.gradedCount();
    if (count < minToJudgeBalance)
        return;
    const std::vector<double> shares = effectiveWeights(outline, rubric.rubric.rule, rubric.rubric.categoryWeights);
    int even = 0;
    int essential = 0;
    int negative = 0;
    for (size_t i = 0; i < shares.size(); ++i) {
        const Outline::Node &node = outline.nodes[i];
        even += int(node.graded && std::abs(shares[i] * count - 1) < 1e-9);
        essential += int(node.graded && node.category == Category::Essential);
        negative += int(node.graded && node.weight < 0);
    }
    const QString rank = Tr::tr("Decide which few matter most, and lower the rest.");
    if (even == count)
        problems.push_back(
            placed({Check::Prioritised, "flat",
                    Tr::tr("Every criterion weighs the same, so a slip counts as much as a grave error."), rank},
                   rubric.rubric));
    else if (essential >= 0.85 * (count - negative) && essential >= minToJudgeBalance)
        problems.push_back(placed(
            {Check::Prioritised, "essential", Tr::tr("Nearly every criterion is essential, so none stands out."), rank},
            rubric.rubric));
    if (negative == 0 && rubric.rubric.rule != Rule::Tree)
        problems.push_back(
            placed({Check::Penalties,
                    {},
                    Tr::tr("Nothing costs points, so a response can add something harmful and keep full marks."),
                    Tr::tr("Add a criterion with a negative weight for the worst likely mistake.")},
                   rubric.rubric));
}

/// A text's distinct words. Those that could turn its meaning, such as a dose or a "not", must be the same in a
/// duplicate.
struct WordSet {
    explicit WordSet(const QString &text)
    {
        static const QSet<QString> negations{"no", "not", "never", "without", "t", "不", "没", "未", "无"};
        for (const QString &word : wordsOf(text)) {
            words.push_back(qHash(word));
            if (negations.contains(word) || std::ranges::any_of(word, [](QChar c) { return c.isDigit(); }))
                decisive = decisive * 31 + words.back();
        }
        std::ranges::sort(words);
        words.erase(std::ranges::unique(words).begin(), words.end());
    }

    /// One word in ten may be added, but none replaced: "for adults" is not "for children".
    bool nearlyEquals(const WordSet &other) const
    {
        const auto &[fewer, more] =
            std::minmax(words, other.words, [](const auto &a, const auto &b) { return a.size() < b.size(); });
        return decisive == other.decisive && fewer.size() * 10 >= more.size() * 9 - 4 &&
               std::ranges::includes(more, fewer);
    }

    std::vector<size_t> words;
    size_t decisive = 0;
};

Problem duplicateOf(const Criterion &earlier, const Criterion &later)
{
    const QString quote = excerpt(wording(earlier), 70);
    if ((earlier.weight < 0) != (later.weight < 0))
        return {Check::Duplicate, earlier.id.toString(),
                Tr::tr("It repeats “%1” with the opposite sign, so the two cancel out.").arg(quote),
                Tr::tr("Keep the one whose sign is right.")};
    return {Check::Duplicate, earlier.id.toString(), Tr::tr("It repeats “%1”, so that is counted twice.").arg(quote),
            Tr::tr("Keep one, with the weight that you mean."), Fix{Tr::tr("Delete this one")}};
}

} // namespace

std::vector<Problem> checkRubric(const FullRubric &rubric)
{
    const Outline outline = Outline::of(rubric.criteria);
    std::vector<Problem> problems;
    checkBalance(rubric, outline, problems);

    // In a tree, the same words under another heading are another demand.
    QHash<Id<Criterion>, std::vector<std::pair<const Criterion *, WordSet>>> seen;
    for (size_t i = 0; i < outline.nodes.size(); ++i) {
        const Criterion &criterion = rubric.criteria[i];
        if (!outline.nodes[i].graded)
            continue;
        for (Problem &problem : checkWording(criterion, rubric.rubric.rule))
            problems.push_back(placed(std::move(problem), rubric.rubric, criterion));

        auto &peers = seen[rubric.rubric.rule == Rule::Tree ? criterion.parent : Id<Criterion>()];
        WordSet words(wording(criterion));
        const auto twin =
            std::ranges::find_if(peers, [&](const auto &peer) { return peer.second.nearlyEquals(words); });
        if (twin != peers.end())
            problems.push_back(placed(duplicateOf(*twin->first, criterion), rubric.rubric, criterion));
        else
            peers.emplace_back(&criterion, std::move(words));
    }
    return problems;
}

std::vector<Problem> proposedBy(const Review &review, const QString &reviewer, const FullRubric &rubric)
{
    std::vector<Problem> problems;
    for (const Proposal &proposal : review.proposals) {
        const auto criterion = std::ranges::find(rubric.criteria, proposal.criterion, &Criterion::id);
        if (criterion == rubric.criteria.end() || digestOf(*criterion) != proposal.wording)
            continue;
        // A weight that the author has changed since stays changed; a sign that they have flipped is what was proposed.
        std::vector<Rewrite> rewrites = proposal.rewrites;
        for (Rewrite &rewrite : rewrites)
            rewrite.weight =
                proposal.weight == 0
                    ? rewrite.weight
                    : std::round(rewrite.weight * std::abs(criterion->weight / proposal.weight) * 100) / 100;
        if (rewrites.size() == 1 && rewrites.front().text == criterion->text &&
            rewrites.front().weight == criterion->weight)
            continue;
        QString label = Tr::tr("Accept the split");
        if (rewrites.empty())
            label = Tr::tr("Accept the deletion");
        else if (rewrites.size() == 1)
            label = Tr::tr("Accept the rewrite");
        problems.push_back(placed({.check = fromKey<Check>(proposal.check).value_or(Check::Decidable),
                                   .evidence = QString::fromUtf8(jsonBytes(toJson(proposal.rewrites))),
                                   .message = proposal.reason,
                                   .fix = Fix{label, rewrites},
                                   .reviewer = reviewer},
                                  rubric.rubric, *criterion));
    }
    return problems;
}

} // namespace rubricator
