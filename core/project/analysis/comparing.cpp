#include "core/project/analysis/comparing.h"

#include "core/model/text.h"
#include "core/project/settings.h"
#include "core/project/transfer/exporting.h"
#include "core/store/rubrics.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

std::optional<std::vector<Embedding>> embeddingsOf(Store &store, const Side &side, Id<Rater> by)
{
    std::vector<Embedding> embeddings;
    for (size_t i = 0; i < side.leaves.size(); ++i) {
        std::optional<Embedding> found = store.find(Embedding::idOf(wording(side.criterion(i)), by));
        if (!found)
            return {};
        embeddings.push_back(std::move(*found));
    }
    return embeddings;
}

QString thresholdKey(Id<Rater> matcher)
{
    return "match_threshold " + matcher.toString();
}

class PairMatcher
{
public:
    PairMatcher(Store &store, const MatchMethod &method) : m_store(store), m_method(method)
    {
        for (const Link &link : store.all<Link>())
            m_corrections[link.one].push_back(link);
    }

    ComparedPair match(Id<Rubric> leftId, Id<Rubric> rightId) const
    {
        Side left = Side::of(loadRubric(m_store, leftId));
        Side right = Side::of(loadRubric(m_store, rightId));
        MatchBasis basis;
        for (const Side *side : {&left, &right}) {
            for (const Criterion &criterion : side->rubric.criteria)
                std::ranges::copy(m_corrections.value(criterion.id), std::back_inserter(basis.corrections));
        }
        if (m_method.matcher) {
            if (const std::optional<Matching> matching =
                    m_store.find(Matching::idOf(left.rubric, right.rubric, m_method.matcher)))
                basis.proposed = matching->links;
            else if (const auto ours = embeddingsOf(m_store, left, m_method.matcher),
                     theirs = embeddingsOf(m_store, right, m_method.matcher);
                     ours && theirs)
                basis.similarity = embeddedSimilarity(*ours, *theirs);
        }
        const bool lacksMatcher = m_method.matcher && !basis.proposed && !basis.similarity;
        basis.threshold = lacksMatcher ? thresholdFor(m_store, {})
                                       : m_method.threshold.value_or(thresholdFor(m_store, m_method.matcher));
        return {matchRubrics(std::move(left), std::move(right), std::move(basis)), lacksMatcher};
    }

private:
    Store &m_store;
    MatchMethod m_method;
    QHash<Id<Criterion>, std::vector<Link>> m_corrections;
};

AuthorRow authorRow(Store &store, const Gradebook &book, const Rater &author, Id<Rater> left)
{
    AuthorRow row{.author = author, .withRatings = correlateWithRatings(book, author.id)};
    if (author.id != left)
        row.withLeft = correlate(scorePoints(book, left, author.id));
    QSet<Id<Rubric>> own;
    for (const auto &[rubric, outline] : book.rubrics) {
        if (rubric.author != author.id)
            continue;
        own.insert(rubric.id);
        row.criteria += outline.gradedCount();
    }
    row.rubrics = int(own.size());
    row.criteria /= std::max(row.rubrics, 1);
    for (const RubricChoice &choice : store.all<RubricChoice>()) {
        const bool counts = choice.blind && own.contains(choice.one) != own.contains(choice.other);
        row.choices += int(counts);
        row.preferred += int(counts && own.contains(choice.preferred));
    }
    return row;
}

} // namespace

ComparedPair comparePair(Store &store, Id<Rubric> left, Id<Rubric> right, const MatchMethod &method)
{
    return PairMatcher(store, method).match(left, right);
}

void chooseAuthors(Store &store, CompareOptions &options)
{
    // A model's rubrics are what people come to compare, and only rubrics for the same work can be.
    std::vector<Rater> authors = rubricAuthors(store);
    for (Id<Rater> *side : {&options.left, &options.right}) {
        for (const Rater &author : authors) {
            if (!*side && author.id != options.left && author.id != options.right)
                *side = author.id;
        }
        std::ranges::stable_partition(authors, [](const Rater &author) { return author.kind == RaterKind::Model; });
        if (!options.right)
            std::ranges::stable_partition(authors, [&](const Rater &author) {
                return !rubricPairs(store, options.left, author.id, options.tag).empty();
            });
    }
    if (!options.left || !options.right)
        throw Error(
            Tr::tr("Comparing needs rubrics by two authors. Write or import a second one, or have a model draft it."),
            Error::Inapplicable);
    if (options.left == options.right)
        throw Error(Tr::tr("Choose two different authors."), Error::Inapplicable);
}

Comparison compareAuthors(Store &store, CompareOptions options, Progress &progress)
{
    Comparison comparison;
    store.snapshot([&] {
        std::vector<Rater> authors = rubricAuthors(store);
        chooseAuthors(store, options);
        comparison.left = store.get(options.left);
        comparison.right = store.get(options.right);
        const Gradebook book = loadGradebook(store, {.rater = options.rater, .tag = options.tag}, progress);
        comparison.points = scorePoints(book, options.left, options.right);
        comparison.scores = correlate(comparison.points);

        const PairMatcher matcher(store, options.method);
        BiasTally tally;
        std::ranges::stable_partition(authors, [&](const Rater &author) { return author.id == options.left; });
        for (const Rater &author : authors) {
            AuthorRow &row = comparison.authors.emplace_back(authorRow(store, book, author, options.left));
            for (const auto &[left, right] : rubricPairs(store, options.left, author.id, options.tag)) {
                progress.throwIfCancelled();
                const ComparedPair pair = matcher.match(left.id, right.id);
                Coverage coverage;
                coverage.add(pair);
                row.coverage.unite(coverage);
                if (author.id != options.right || pair.left.leaves.empty() || pair.right.leaves.empty())
                    continue;
                const Id<Task> task = left.task ? left.task : right.task;
                coverage.addRouge(pair);
                comparison.coverage.unite(coverage);
                comparison.pairs.push_back({task, left.id, right.id, coverage});
                for (const Match &match : pair.matches)
                    comparison.pairs.back().matches.emplace_back(
                        pair.left.criterion(match.left).id, pair.right.criterion(match.right).id, match.similarity);
                comparison.matchedByWords += int(pair.lacksMatcher);
                tally.add(pair, task ? store.get(task).tags : QStringList());
            }
        }
        comparison.biases = tally.biases(comparison.left.name, comparison.right.name);
    });
    return comparison;
}

Id<Rater> authorNamed(Store &store, const QString &name)
{
    checkFilter(store, {.author = name});
    const std::vector<Rater> authors = rubricAuthors(store);
    return name.isEmpty() ? Id<Rater>() : std::ranges::find(authors, name, &Rater::name)->id;
}

double thresholdFor(Store &store, Id<Rater> matcher)
{
    return parseNumber(settingOr(store, thresholdKey(matcher)))
        .value_or(matcher ? embeddingThreshold : lexicalThreshold);
}

Result<> saveThreshold(Project &project, Id<Rater> matcher, double threshold)
{
    return saveSetting(project, {Tr::tr("Change the least similarity"), thresholdKey(matcher)}, thresholdKey(matcher),
                       formatNumber(threshold));
}

Result<> setLinked(Project &project, const std::vector<std::pair<Id<Criterion>, Id<Criterion>>> &pairs, bool linked)
{
    return project.apply({linked ? Tr::tr("Link criteria") : Tr::tr("Unlink criteria")}, [&](Store &store) {
        for (const auto &[a, b] : pairs)
            store.put(
                Link{pairHasher<Link>(a, b).id<Link>(), std::min(a, b), std::max(a, b), project.rater().id, linked});
    });
}

Result<> chooseRubric(Project &project, Id<Rubric> one, Id<Rubric> other, Id<Rubric> preferred, bool blind)
{
    return project.apply({Tr::tr("Prefer a rubric")}, [&](Store &store) {
        const Id<RubricChoice> id = RubricChoice::idOf(one, other, project.rater().id);
        // The first choice reveals the authors, so one that is changed afterwards is not blind.
        const std::optional<RubricChoice> earlier = store.find(id);
        if (!earlier || earlier->preferred != preferred)
            store.put(RubricChoice{id, std::min(one, other), std::max(one, other), project.rater().id, preferred,
                                   blind && !earlier});
    });
}

} // namespace rubricator
