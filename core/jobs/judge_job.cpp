#include "core/jobs/judge_job.h"

#include "core/jobs/judge_prompt.h"
#include "core/model/text.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

class JudgeKind : public JobKind
{
public:
    explicit JudgeKind(const Job &job) : m_rater(job.rater), m_options(fromJson<JudgeOptions>(job.options)) {}

    Plan plan(Store &store, const Progress &progress) override
    {
        const Gradebook book = loadGradebook(store, m_options.filter, progress);
        Plan plan;
        std::vector<Grade> ofRepeat;
        for (const Gradebook::Sheet &sheet : book.sheets) {
            const Gradebook::ResponseEntry &response = book.response(sheet);
            const Outline &outline = book.rubric(sheet).outline;
            for (int repeat = 0; repeat < m_options.repeats && !response.placeholder && !response.neverSend; ++repeat) {
                ofRepeat.clear();
                std::ranges::copy_if(response.grades, std::back_inserter(ofRepeat),
                                     [&](const Grade &grade) { return grade.repeat == repeat; });
                const std::vector<Mark> marks = marksOf(outline, ofRepeat, m_rater, response.seen, book.meanings);
                for (size_t i = 0; i < marks.size(); ++i) {
                    if (!book.counts(sheet, outline.nodes[i]))
                        continue;
                    if (marks[i].answered())
                        ++plan.stored;
                    else
                        plan.units.push_back({response.id.value, outline.nodes[i].id.value, repeat});
                }
            }
        }
        return plan;
    }

    Work prepare(Store &store, const Unit &unit) override
    {
        if (m_response.value != unit.subject)
            loadSubject(store, {unit.subject});
        const Criterion criterion = store.get(Id<Criterion>{unit.part});
        QStringList ancestors;
        for (Id<Criterion> above = criterion.parent; above;) {
            const Criterion group = store.get(above);
            ancestors.prepend(wording(group));
            above = group.parent;
        }

        Verdict verdict{.response = m_response,
                        .criterion = criterion.id,
                        .rater = m_rater,
                        .repeat = unit.repeat,
                        .answer = Answer::Level,
                        .judged = m_seen};
        verdict.judged.criterion = digestOf(criterion);
        verdict.id = verdictId(verdict.judged, m_rater, unit.repeat);
        return ModelCall{criterionPrompt(m_material, criterion, ancestors),
                         [verdict, criterion](const QString &answer) mutable -> Reading {
                             std::tie(verdict.level, verdict.explanation) = readCriterionAnswer(answer, criterion);
                             verdict.created = timestamp();
                             return {[verdict](Store &target) { target.put(verdict); }};
                         }};
    }

    QString describe(Store &store, const Unit &unit) override
    {
        const Response response = store.get(Id<Response>{unit.subject});
        return Tr::tr("“%1” for the response by %2 to “%3”")
            .arg(excerpt(wording(store.get(Id<Criterion>{unit.part})), 80), response.source,
                 excerpt(displayTitle(store.get(response.task)), 50));
    }

private:
    /// A response's units come one after another, and share all this.
    void loadSubject(Store &store, Id<Response> id)
    {
        const Response response = store.get(id);
        const Task task = store.get(response.task);
        m_material = judgedMaterial(store, task, response);
        m_seen = {digestOf(task), digestOf(response)};
        m_response = id;
    }

    Id<Rater> m_rater;
    JudgeOptions m_options;
    Id<Response> m_response;
    Judged m_seen;
    Material m_material;
};

} // namespace

Rater judgeRater(const Endpoint &endpoint)
{
    return modelRater(endpoint, {{"prompt", judgePromptVersion()}});
}

std::unique_ptr<JobKind> makeJudgeKind(const Job &job)
{
    return std::make_unique<JudgeKind>(job);
}

} // namespace rubricator
