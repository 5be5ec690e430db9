#include "core/project/jobs/rewards.h"

#include "core/formats/rubrics/parts.h"
#include "core/jobs/job_run.h"
#include "core/jobs/judge.h"
#include "core/store/rubrics.h"
#include "core/store/tasks.h"

namespace rubricator {

namespace {

/// A unit's subject is a place among the rollouts, and its part the place of its first question.
class RewardKind : public JobKind
{
public:
    RewardKind(const Job &job, std::span<Rollout> rollouts)
        : m_options(fromJson<JudgeOptions>(job.options)), m_judge(job.endpoint, m_options), m_rollouts(rollouts),
          m_cases(rollouts.size())
    {
    }

    Plan plan(Store &store, const Progress &) override
    {
        Plan plan;
        for (size_t i = 0; i < m_rollouts.size(); ++i) {
            if (!m_rollouts[i].error.isEmpty())
                continue;
            if (const Result<> found = attempt([&] { load(store, m_cases[i], m_rollouts[i].promptId); }); !found)
                m_rollouts[i].error = found.error().message;
            else
                for (size_t part = 0; part < (m_options.givesVerdicts() ? m_cases[i].flat.leaves.size() : 1);
                     part += aCall())
                    plan.units.push_back({qint64(i), qint64(part)});
        }
        return plan;
    }

    Work prepare(Store &store, const Unit &unit) override
    {
        Rollout &rollout = m_rollouts[size_t(unit.subject)];
        Case &own = m_cases[size_t(unit.subject)];
        const Response response{.text = rollout.completion};
        const auto keepRating = [&rollout](const Rating &rating) -> Commit {
            return [&rollout, rating](Store &) { rollout.reward = rating.share(); };
        };
        if (m_options.mode == JudgeMode::Rouge)
            return Computation([=, task = own.task] { return keepRating(Judge::rougeRating(task, response)); });
        const JudgeContext context = m_judge.context(store, own.task, response);
        if (!m_options.givesVerdicts())
            return m_judge.askRating(context, own.flat.rubric, keepRating);

        std::vector<Judge::Question> questions;
        for (auto leaf = size_t(unit.part); leaf < own.flat.leaves.size() && questions.size() < aCall(); ++leaf)
            questions.push_back(Judge::questionOn(store, own.flat.criterion(leaf)));
        return m_judge.askCriteria(
            context, questions, [&own, &rollout](const std::vector<Verdict> &verdicts) -> Commit {
                return [&own, &rollout, verdicts](Store &) {
                    own.verdicts.insert(own.verdicts.end(), verdicts.begin(), verdicts.end());
                    if (own.verdicts.size() < own.flat.leaves.size())
                        return;
                    const Rubric &rubric = own.flat.rubric.rubric;
                    const Outline outline = Outline::of(own.flat.rubric.criteria);
                    const Score score = scoreOf(
                        outline, markingOf(outline, own.verdicts, {}, verdicts.front().judged, Meanings()).marks,
                        rubric.rule, rubric.categoryWeights);
                    rollout.reward = score.value();
                    rollout.error = rollout.reward ? QString() : scoreText(score);
                };
            });
    }

    void failed(const Unit &unit, const QString &error) override { m_rollouts[size_t(unit.subject)].error = error; }
    QString describe(Store &, const Unit &unit) override { return m_rollouts[size_t(unit.subject)].promptId; }

private:
    struct Case {
        Task task;
        FlatRubric flat;
        std::vector<Verdict> verdicts;
    };

    size_t aCall() const { return m_options.mode == JudgeMode::Together ? Judge::maxInOneCall : 1; }

    void load(Store &store, Case &own, const QString &promptId) const
    {
        const std::vector<Id<Task>> named = tasksNamed(store, promptId);
        if (named.size() != 1)
            throw Error(Tr::tr("No single task has the id “%1”.").arg(promptId));
        own.task = store.get(named.front());
        if (m_options.mode != JudgeMode::Rouge)
            requireSendable(own.task);
        for (const Rubric &rubric : rubricsFor(store, own.task)) {
            if (own.flat.leaves.empty() &&
                (m_options.filter.keepsAllAuthors() || m_options.filter.keepsAuthor(store.get(rubric.author))))
                own.flat = FlatRubric::of(loadRubric(store, rubric.id));
        }
        if (own.flat.leaves.empty() && m_options.mode != JudgeMode::Likert && m_options.mode != JudgeMode::Rouge)
            throw Error(Tr::tr("The task “%1” has no rubric.").arg(promptId));
    }

    JudgeOptions m_options;
    Judge m_judge;
    std::span<Rollout> m_rollouts;
    std::vector<Case> m_cases;
};

} // namespace

Rollout readRollout(const QByteArray &line)
{
    Rollout rollout;
    const Result<> read = attempt([&] {
        const Field row(std::make_shared<Record>(Record{parseJson(line), 0}));
        if (!row.json().isObject())
            throw Error(Tr::tr("The line is not a JSON object."));
        rollout.promptId = row[u"prompt_id"].words().trimmed();
        rollout.completion = completionText(row[u"completion"]);
    });
    if (!read)
        rollout.error = read.error().message;
    return rollout;
}

Rewarder::Rewarder(const QString &projectPath, Job job, QString key)
    : m_store(std::make_unique<Store>(projectPath)), m_job(std::move(job)), m_key(std::move(key))
{
}

Rewarder::~Rewarder() = default;

void Rewarder::reward(std::span<Rollout> rollouts)
{
    RunControl control;
    m_job = JobRun(*m_store, m_job, m_key, {}, control, std::make_shared<RewardKind>(m_job, rollouts)).run();
    for (Rollout &rollout : rollouts) {
        if (!rollout.reward && rollout.error.isEmpty())
            rollout.error = m_job.message;
    }
}

} // namespace rubricator
