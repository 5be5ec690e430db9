#include "core/design/benchmark/quiz_maker.h"
#include "core/design/geometry.h"
#include "core/jobs/flaws/flaw_jobs.h"
#include "core/jobs/flaws/flaw_kind.h"
#include "core/jobs/prompt_parts.h"
#include "core/providers/model_client.h"
#include "core/store/blobs.h"

namespace rubricator {

namespace {

QString pathBrief(const Quiz &quiz, FlawTask task)
{
    QString brief = "The true answer: " + trueReply(quiz, {.task = task, .withExplanation = false}, {});
    if (!quiz.regions.empty())
        brief += "\nThe flaw is at " + BoxWriting().write(quiz.regions.front().rect()) + ". Cite this region.";
    if (task == FlawTask::Selection)
        brief += "\nCite the offered regions that have no flaw too, and say why they are sound.";
    if (task == FlawTask::Localization)
        brief += "\nSay how what you cite relates to the design as a whole.";
    return brief;
}

/// The bitmap of the element that the flaw is on; empty if there is none.
QString flawedLayer(const Design &design, const Quiz &quiz)
{
    const std::vector<QRectF> boxes = elementBoxes(design);
    const auto overlap = [&](const QRectF &box) { return bestOverlap(toFractions(box, design.size()), quiz.regions); };
    const auto best = std::ranges::max_element(boxes, {}, overlap);
    return best != boxes.end() && overlap(*best) >= 0.5 ? design.elements[size_t(best - boxes.begin())].image
                                                        : QString();
}

bool agreesWith(const QuizAnswer &answer, const Quiz &quiz)
{
    if (answer.task == FlawTask::Selection)
        return answer.choice == quiz.correct;
    return answer.flaw == quiz.flaw &&
           (answer.task == FlawTask::Judgment || !quiz.flaw || bestOverlap(answer.box.rect(), quiz.regions) >= 0.5);
}

class ReasonKind : public FlawKind
{
public:
    using FlawKind::FlawKind;

    Plan plan(Store &store, const Progress &progress) override
    {
        Plan plan;
        for (const FlawItem &item : keep(loadFlawItems(store, progress))) {
            for (const FlawTask task : allOf<FlawTask>()) {
                if (item.isForTraining() && item.quiz().asks(task))
                    plan.add(unitOf(item, task), rationaleFor(store, item.quiz().id, task).has_value());
            }
        }
        return plan;
    }

    Work prepare(Store &store, const Unit &unit) override
    {
        const FlawItem &item = itemOf(unit);
        const Quiz &quiz = item.quiz();
        const Shown shown = show(store, quiz.design);
        const Asking asking{FlawTask(unit.repeat)};
        Prompt prompt{.system = instructions("reason-flaw"),
                      .parts = {shown.picture},
                      .schema = replySchema(asking.task),
                      .sharedParts = 1};
        if (const QString layer = flawedLayer(shown.design, quiz); !layer.isEmpty())
            prompt.parts.insert(prompt.parts.end(),
                                {{"The flawed element's layer, by itself:"}, picturePart(readBlob(store, layer))});
        prompt.parts.push_back(
            {quizText(quiz, shown.design, item.label, asking) + "\n\n" + pathBrief(quiz, asking.task)});
        return ModelCall{prompt,
                         [quiz, asking, by = rater()](const QString &reply) -> ParsedReply {
                             const QuizAnswer answer = readQuizReply(answerObject(reply), asking);
                             if (!agreesWith(answer, quiz))
                                 throw Error(Tr::tr("The reasoning ends in an answer that contradicts the label."));
                             checkCitations(answer.explanation, quiz, asking.task);
                             return {[quiz, path = Rationale{Rationale::idOf(quiz.id, asking.task, by), quiz.id, by,
                                                             asking.task, answer.explanation}](Store &target) {
                                 target.put(quiz);
                                 target.put(path);
                             }};
                         },
                         400};
    }
};

} // namespace

std::unique_ptr<JobKind> makeReasonKind(const Job &job)
{
    return std::make_unique<ReasonKind>(job);
}

} // namespace rubricator
