#include "core/compare/match.h"

#include "core/model/error.h"

#include <QHash>

#include <numeric>
#include <set>

namespace rubricator {

namespace {

/// A leftover is a piece of a criterion that holds this much of it.
constexpr double pieceContainment = 0.5;

class Matcher
{
public:
    Matcher(MatchedPair &pair, const Similarity &similarity, double threshold)
        : m_pair(pair), m_similarity(similarity), m_threshold(threshold), m_leftLines(pair.left.leaves.size()),
          m_rightLines(pair.right.leaves.size())
    {
        for (size_t i = 0; i < m_leftLines.size(); ++i)
            m_leftAt.insert(pair.left.criterion(i).id, i);
        for (size_t i = 0; i < m_rightLines.size(); ++i)
            m_rightAt.insert(pair.right.criterion(i).id, i);
    }

    /// A pair is settled by the first link that names it.
    void follow(const std::vector<Link> &links, bool byHand)
    {
        for (const Link &link : links) {
            const auto [left, right] =
                m_leftAt.contains(link.one) ? std::pair(link.one, link.other) : std::pair(link.other, link.one);
            if (m_leftAt.contains(left) && m_rightAt.contains(right) &&
                m_settled.emplace(m_leftAt[left], m_rightAt[right]).second && link.linked)
                join(m_leftAt[left], m_rightAt[right], byHand);
        }
    }

    void assign()
    {
        // Real rubrics repeat a text, so the heading and the weight tell equals apart.
        Grid gains = headingSimilarity(m_pair.left, m_pair.right);
        for (size_t left = 0; left < gains.rows; ++left) {
            for (size_t right = 0; right < gains.columns; ++right) {
                const float alike = m_similarity.alike.at(left, right);
                float &gain = gains.at(left, right);
                // Squared, so that two loose matches do not outbid a close one.
                gain = alike < m_threshold - 1e-6 || alike <= 0 || m_leftLines[left] + m_rightLines[right] > 0
                           ? 0
                           : alike * alike + 0.02F * gain +
                                 0.001F *
                                     float(m_pair.left.criterion(left).weight == m_pair.right.criterion(right).weight);
            }
        }
        for (const auto &[left, right] : m_settled)
            gains.at(left, right) = 0;
        for (const auto &[left, right] : bestAssignment(gains))
            join(left, right, false);
    }

    void attachPieces()
    {
        const std::vector<Match> anchors = m_pair.matches;
        for (size_t right = 0; right < m_rightLines.size(); ++right) {
            if (m_rightLines[right] == 0)
                attach(anchors, m_similarity.rightInLeft,
                       [&](const Match &anchor) { return std::tuple(anchor.left, right, m_rightLines[anchor.right]); });
        }
        for (size_t left = 0; left < m_leftLines.size(); ++left) {
            if (m_leftLines[left] == 0)
                attach(anchors, m_similarity.leftInRight,
                       [&](const Match &anchor) { return std::tuple(left, anchor.right, m_leftLines[anchor.left]); });
        }
    }

private:
    /// `candidate` gives the line that an anchor offers, and how many lines its other end has: pieces form no chains.
    void attach(const std::vector<Match> &anchors, const Grid &held, const auto &candidate)
    {
        std::optional<Match> best;
        for (const Match &anchor : anchors) {
            const auto [left, right, otherLines] = candidate(anchor);
            const double alike = m_similarity.alike.at(left, right);
            const bool isPiece = held.cells.empty() ? alike >= m_threshold + (1 - m_threshold) / 4
                                                    : held.at(left, right) >= pieceContainment && alike >= m_threshold;
            // What has a word-for-word twin was not split.
            if (isPiece && anchor.similarity < 0.999 && otherLines == 1 && alike > (best ? best->similarity : 0) &&
                !m_settled.contains({left, right}))
                best = {left, right, alike};
        }
        if (best)
            join(best->left, best->right, false);
    }

    void join(size_t left, size_t right, bool byHand)
    {
        m_pair.matches.push_back({left, right, std::clamp<double>(m_similarity.alike.at(left, right), 0, 1), byHand});
        ++m_leftLines[left];
        ++m_rightLines[right];
    }

    MatchedPair &m_pair;
    const Similarity &m_similarity;
    double m_threshold;
    std::vector<int> m_leftLines;
    std::vector<int> m_rightLines;
    QHash<Id<Criterion>, size_t> m_leftAt;
    QHash<Id<Criterion>, size_t> m_rightAt;
    std::set<std::pair<size_t, size_t>> m_settled;
};

std::vector<MatchGroup> groupsOf(const MatchedPair &pair)
{
    const size_t lefts = pair.left.leaves.size();
    std::vector<size_t> leader(lefts + pair.right.leaves.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto root = [&](size_t i) {
        while (leader[i] != i)
            i = leader[i];
        return i;
    };
    for (const Match &match : pair.matches) {
        const size_t a = root(match.left);
        const size_t b = root(lefts + match.right);
        leader[std::max(a, b)] = std::min(a, b);
    }
    std::vector<MatchGroup> groups(leader.size());
    for (size_t i = 0; i < leader.size(); ++i) {
        if (i < lefts)
            groups[root(i)].left.push_back(i);
        else
            groups[root(i)].right.push_back(i - lefts);
    }
    std::erase_if(groups, [](const MatchGroup &group) { return group.left.empty() && group.right.empty(); });
    return groups;
}

} // namespace

std::pair<double, double> MatchedPair::sharesOf(const MatchGroup &group) const
{
    std::pair<double, double> shares;
    for (const size_t leaf : group.left)
        shares.first += left.leaves[leaf].share;
    for (const size_t leaf : group.right)
        shares.second += right.leaves[leaf].share;
    return shares;
}

Departures MatchedPair::departuresOf(const MatchGroup &group) const
{
    Departures found;
    for (const size_t i : group.left) {
        for (const size_t j : group.right) {
            const Criterion &a = left.criterion(i);
            const Criterion &b = right.criterion(j);
            found.sign |= (a.weight < 0) != (b.weight < 0);
            found.category |= a.category != b.category && a.category != Category::None && b.category != Category::None;
        }
    }
    const auto [ours, theirs] = sharesOf(group);
    found.weight = group.isMatched() && std::max(ours, theirs) > 1.5 * std::min(ours, theirs) + 1e-12;
    return found;
}

MatchedPair matchRubrics(FlatRubric left, FlatRubric right, MatchBasis basis)
{
    constexpr size_t maxPairings = 50'000'000;
    if (left.leaves.size() * right.leaves.size() > maxPairings)
        throw Error(
            Tr::tr(
                "These rubrics are too large to match: %L1 by %L2 criteria, where the limit is about 7,000 by 7,000.")
                .arg(left.leaves.size())
                .arg(right.leaves.size()));
    MatchedPair pair{std::move(left), std::move(right)};
    const Similarity similarity =
        basis.similarity ? std::move(*basis.similarity) : lexicalSimilarity(pair.left, pair.right);
    Matcher matcher(pair, similarity, basis.threshold);
    matcher.follow(basis.corrections, true);
    if (basis.proposed) {
        matcher.follow(*basis.proposed, false);
    } else {
        matcher.assign();
        matcher.attachPieces();
    }
    pair.groups = groupsOf(pair);
    return pair;
}

} // namespace rubricator
