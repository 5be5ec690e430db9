#include "core/jobs/flaws/flaw_jobs.h"
#include "core/jobs/flaws/flaw_kind.h"
#include "core/providers/model_client.h"
#include "core/store/store.h"

namespace rubricator {

namespace {

class BenchmarkKind : public FlawKind
{
public:
    explicit BenchmarkKind(const Job &job) : FlawKind(job), m_options(fromJson<BenchmarkOptions>(job.options)) {}

    Plan plan(Store &store, const Progress &progress) override
    {
        Plan plan;
        for (const FlawItem &item : keep(benchmarkItems(store, progress))) {
            const Quiz &quiz = item.quiz(m_options.protocol);
            for (const FlawTask task : allOf<FlawTask>()) {
                if (quiz.asks(task) && m_options.task.value_or(task) == task)
                    plan.add(unitOf(item, task), store.find(QuizAnswer::idOf(quiz.id, task, rater())).has_value());
            }
        }
        return plan;
    }

    Work prepare(Store &store, const Unit &unit) override
    {
        const FlawItem &item = itemOf(unit);
        const Quiz &quiz = item.quiz(m_options.protocol);
        const Shown shown = show(store, quiz.design);
        const Asking asking{FlawTask(unit.repeat), shown.boxes, m_options.withMetadata};
        return ModelCall{{.parts = {shown.picture, {quizText(quiz, shown.design, item.label, asking)}},
                          .schema = replySchema(asking.task),
                          .sharedParts = 1},
                         [quiz, asking, by = rater()](const QString &reply) -> ParsedReply {
                             const Result<QuizAnswer> read =
                                 attempt([&] { return readQuizReply(answerObject(reply), asking); });
                             QuizAnswer answer = read ? *read
                                                      : QuizAnswer{.task = asking.task,
                                                                   .readable = false,
                                                                   .explanation = read.error().message + u'\n' + reply};
                             answer.id = QuizAnswer::idOf(quiz.id, asking.task, by);
                             answer.quiz = quiz.id;
                             answer.rater = by;
                             return {[quiz, answer](Store &target) {
                                 target.put(quiz);
                                 target.put(answer);
                             }};
                         }};
    }

private:
    BenchmarkOptions m_options;
};

} // namespace

std::unique_ptr<JobKind> makeBenchmarkKind(const Job &job)
{
    return std::make_unique<BenchmarkKind>(job);
}

} // namespace rubricator
