#include "core/project/transfer/response_importer.h"

#include "core/formats/input/field.h"
#include "core/store/imports.h"
#include "core/store/tasks.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

Digest rowKey(const QString &rowId)
{
    return Hasher().add(u"row").add(rowId).digest();
}

} // namespace

std::optional<Response> ResponseImporter::join(const TaskBundle &bundle)
{
    const QString &id = bundle.joinsOn;
    if (id.isEmpty())
        return {};
    if (!m_hadResponses)
        m_hadResponses = !sourceNames(m_store).isEmpty();
    std::vector<Response> found = importedAs<Response>(m_store, rowKey(id));
    if (const std::optional<Response> own =
            m_store.find(Id<Response>{id.size() == 16 ? id.toLongLong(nullptr, 16) : 0}))
        found.push_back(*own);
    for (const Id<Task> task : found.empty() ? tasksNamed(m_store, id) : std::vector<Id<Task>>())
        std::ranges::move(responsesOf(m_store, task), std::back_inserter(found));

    const QString &text = bundle.responses.front().response.text;
    std::erase_if(found, [&](const Response &each) {
        return (!bundle.joinSource.isEmpty() && each.source != bundle.joinSource) ||
               (!text.isEmpty() && each.text != text);
    });
    if (found.size() > 1)
        throw errorAtLine(bundle.line,
                          Tr::tr("the id “%1” fits several responses. Add a column that names the source.").arg(id));
    if (found.empty() && text.isEmpty() && *m_hadResponses)
        m_warnings.add(
            Tr::tr("A row's id fits no response in the project, so it was added as a new one with no text."));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void ResponseImporter::place(Response &response, Digest identity, const QString &rowId)
{
    const Digest key = Hasher()
                           .add(u"response")
                           .add(response.task)
                           .add(response.source)
                           .add(digestOf(response))
                           .add(identity)
                           .digest();
    if (const std::vector<Response> earlier = importedAs<Response>(m_store, key); !earlier.empty()) {
        response.id = earlier.front().id;
        return;
    }
    response.id = newId<Response>();
    response.created = timestamp();
    m_store.put(response);
    rememberImport(m_store, key, response.id.value);
    if (!rowId.isEmpty())
        rememberImport(m_store, rowKey(rowId), response.id.value);
    ++m_rowCounts.responses;
}

void ResponseImporter::place(Grading &grading, Id<Rater> rater, const Response &response, Digest task,
                             const FullRubric &rubric)
{
    const Digest responseDigest = digestOf(response);
    Hasher hasher;
    hasher.add(u"grading").add(response.id).add(rater).add(grading.identity);
    for (Verdict &verdict : grading.verdicts) {
        const Criterion &criterion = rubric.criteria[size_t(verdict.criterion.value - 1)];
        verdict.response = response.id;
        verdict.criterion = criterion.id;
        verdict.rater = rater;
        verdict.judged = {task, responseDigest, digestOf(criterion)};
        hasher.add(criterion.id).add(qint64(verdict.answer)).addReal(verdict.level).add(verdict.explanation);
    }
    if (!importedAs<Verdict>(m_store, hasher.digest()).empty())
        return;

    int repeat = 0;
    QSet<Id<Criterion>> graded;
    for (const Verdict &verdict : grading.verdicts)
        graded.insert(verdict.criterion);
    for (const Verdict &earlier : verdictsBy(m_store, response.id, rater))
        repeat = graded.contains(earlier.criterion) ? std::max(repeat, earlier.repeat + 1) : repeat;
    if (repeat > 0)
        m_warnings.add(Tr::tr(
            "A rater had already graded a response, so the new verdicts count as a repeat and the two are averaged."));
    for (Verdict &verdict : grading.verdicts) {
        // Not the derived id: an import that was taken back may hold that one, and must still be able to come back.
        verdict.id = newId<Verdict>();
        verdict.repeat = repeat;
        verdict.created = timestamp();
        m_store.put(verdict);
        m_rowCounts.verdicts += int(verdict.answer != Answer::Unanswered);
    }
    rememberImport(m_store, hasher.digest(), grading.verdicts.front().id.value);
}

void ResponseImporter::place(const GivenRating &given, Id<Rater> rater, Id<Response> response)
{
    Rating rating = given.rating;
    const Digest key = Hasher()
                           .add(u"rating")
                           .add(response)
                           .add(rater)
                           .add(rating.measure)
                           .addReal(rating.value)
                           .add(given.identity)
                           .digest();
    if (!importedAs<Rating>(m_store, key).empty())
        return;
    for (const Rating &earlier : ratingsOn(m_store, response)) {
        if (earlier.rater == rater && earlier.measure == rating.measure)
            rating.repeat = std::max(rating.repeat, earlier.repeat + 1);
    }
    if (rating.repeat > 0)
        m_warnings.add(Tr::tr(
            "A rater had already rated a response, so the new rating counts as a repeat and the two are averaged. If the rows are different items, take this import back and choose a second id column."));
    if (!m_scales)
        m_scales = overallScales(m_store);
    if (const std::pair scale(rating.lowest, rating.highest);
        rating.measure == Rating::overall && std::ranges::count(*m_scales, scale) == 0) {
        if (!m_scales->empty())
            m_warnings.add(
                Tr::tr(
                    "These ratings were read as from %1 to %2, and earlier ones as from %3 to %4, so all are stretched onto 1 to 10. If that is wrong, take this import back and give its scale.")
                    .arg(scale.first)
                    .arg(scale.second)
                    .arg(m_scales->front().first)
                    .arg(m_scales->front().second));
        m_scales->push_back(scale);
    }
    rating.id = newId<Rating>();
    rating.response = response;
    rating.rater = rater;
    m_store.put(rating);
    rememberImport(m_store, key, rating.id.value);
    ++m_rowCounts.ratings;
}

} // namespace rubricator
