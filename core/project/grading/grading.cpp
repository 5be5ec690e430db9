#include "core/project/grading/grading.h"

#include "core/store/rubrics.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

/// The rater's verdict on the wording as it stands, or a blank one.
Verdict ownVerdict(Store &store, Id<Rater> rater, Id<Response> responseId, const Criterion &criterion)
{
    const Judged seen = judgedNow(store, responseId, criterion);
    const Meanings meanings = loadMeanings(store);
    for (const Verdict &verdict : verdictsOn(store, responseId, criterion.id)) {
        if (verdict.rater == rater && verdict.repeat == 0 && meanings.same(verdict.judged, seen))
            return verdict;
    }
    return {.id = verdictId(seen, rater, 0),
            .response = responseId,
            .criterion = criterion.id,
            .rater = rater,
            .judged = seen,
            .created = timestamp()};
}

} // namespace

GradeSheet::GradeSheet(Store &store, SheetKey key, Id<Rater> rater)
    : response(store.get(key.response)), task(store.get(response.task)), rubric(loadRubric(store, key.rubric)),
      outline(Outline::of(rubric.criteria)), m_rater(rater), m_verdicts(verdictsBy(store, key.response, rater))
{
    mark(store);
}

bool GradeSheet::refresh(Store &store, const Changes &changes)
{
    if (changes.touches(task.id) || changes.touches(response.id) || changes.touches(rubric.rubric.id) ||
        changes.touches<Criterion>())
        return false;
    if (!changes.knowsRows<Verdict>())
        m_verdicts = verdictsBy(store, response.id, m_rater);
    for (const Id<Verdict> id : changes.rows<Verdict>()) {
        std::erase_if(m_verdicts, [&](const Verdict &verdict) { return verdict.id == id; });
        if (const std::optional<Verdict> verdict = store.find(id); verdict && verdict->response == response.id)
            m_verdicts.push_back(*verdict);
    }
    mark(store);
    return true;
}

void GradeSheet::mark(Store &store)
{
    marking = markingOf(outline, m_verdicts, m_rater, {digestOf(task), digestOf(response)}, loadMeanings(store));
    const std::optional<Rating> rating = store.find(ratingId(response.id, m_rater, Rating::overall));
    overall = rating ? std::optional(rating->value) : std::nullopt;
}

Score GradeSheet::score() const
{
    return scoreOf(outline, marking.marks, rubric.rubric.rule, rubric.rubric.categoryWeights);
}

int GradeSheet::answered() const
{
    return int(std::ranges::count_if(marking.marks, &Mark::answered));
}

Result<> setVerdict(Project &project, Id<Response> response, Id<Criterion> criterion, Answer answer, double level)
{
    return project.apply({Tr::tr("Grade")}, [&](Store &store) {
        const Criterion graded = store.get(criterion);
        const bool onScale = graded.levels.empty() ? level == 0 || level == 1
                                                   : std::ranges::count(graded.levels, level, &Level::value) > 0;
        if (answer == Answer::Level && !onScale)
            throw Error(Tr::tr("%1 is not on this criterion's scale.").arg(level));
        Verdict verdict = ownVerdict(store, project.rater().id, response, graded);
        verdict.answer = answer;
        verdict.level = answer == Answer::Level ? level : 0;
        store.put(verdict);
    });
}

Result<> setVerdictNote(Project &project, Id<Response> response, Id<Criterion> criterion, const QString &note)
{
    return project.apply({Tr::tr("Write a note"), "note" + response.toString() + criterion.toString()},
                         [&](Store &store) {
                             Verdict verdict = ownVerdict(store, project.rater().id, response, store.get(criterion));
                             if (std::exchange(verdict.explanation, note) != note)
                                 store.put(verdict);
                         });
}

Result<> setOverallRating(Project &project, Id<Response> response, std::optional<double> value)
{
    return project.apply({Tr::tr("Rate overall")}, [&](Store &store) {
        const Id<Rater> rater = project.rater().id;
        const Id<Rating> id = ratingId(response, rater, Rating::overall);
        if (value && (*value < 1 || *value > 10))
            throw Error(Tr::tr("An overall rating is from 1 to 10."));
        value ? store.put(Rating{id, response, rater, QString::fromUtf16(Rating::overall), 0, *value})
              : store.remove(id);
    });
}

GradingQueue loadGradingQueue(Store &store, const Filter &filter, Id<Rater> rater, const Progress &progress)
{
    const Gradebook book = loadGradebook(store, filter, progress);
    GradingQueue queue;
    std::vector<QueueEntry> &entries = queue.entries;
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const Gradebook::ResponseEntry &response = book.response(sheet);
        const auto answered = int(std::ranges::count_if(book.marks(sheet, rater), &Mark::answered));
        entries.push_back({{response.id, book.rubric(sheet).rubric.id},
                           response.task,
                           0,
                           answered,
                           book.rubric(sheet).outline.gradedCount()});
    }
    for (auto start = entries.begin(); start != entries.end();) {
        const auto end =
            std::find_if(start, entries.end(), [&](const QueueEntry &entry) { return entry.task != start->task; });
        std::ranges::stable_sort(start, end, {}, [&](const QueueEntry &entry) {
            return Hasher().add(entry.key.response).add(rater).digest();
        });
        for (auto entry = start; entry != end; ++entry)
            entry->number =
                entry == start ? 1 : (entry - 1)->number + int((entry - 1)->key.response != entry->key.response);
        start = end;
    }

    const auto last = std::ranges::find(entries, lastGraded(store, rater),
                                        [](const QueueEntry &entry) { return entry.key.response; });
    auto resume = std::find_if_not(last, entries.end(), std::mem_fn(&QueueEntry::isFinished));
    if (resume == entries.end())
        resume = std::ranges::find_if_not(entries, &QueueEntry::isFinished);
    queue.resumeAt = resume == entries.end() ? 0 : size_t(resume - entries.begin());
    return queue;
}

} // namespace rubricator
