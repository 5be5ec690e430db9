#include "core/project/designs/verifying.h"

#include "core/project/designs/annotating.h"
#include "core/project/task_edits.h"
#include "core/store/designs.h"
#include "core/store/settings.h"
#include "core/store/team/people.h"

#include <map>

namespace rubricator {

JobDraft draftPerturbJob(const PerturbOptions &options)
{
    return {{.kind = "perturb", .title = Tr::tr("Perturbing designs"), .options = toJson(options).toObject()}};
}

std::shared_ptr<const Scene> loadScene(Store &store, Id<Design> design)
{
    return readScene(store, design, findDesigns(store, {.status = DesignQuery::Layered}))();
}

Commit prepareToKeep(const Scene &scene, const Recipe &recipe)
{
    const Draft draft = perturb(scene, recipe);
    const auto id = Hasher()
                        .add(scene.design.id)
                        .add(recipe.operation)
                        .add(keyOf(recipe.severity))
                        .add(recipe.seed)
                        .add(draft.changes.front().element)
                        .id<Perturbation>();
    return preparePerturbation(draft, recipe, id, true);
}

Result<> keepPerturbation(Project &project, const Commit &prepared)
{
    return project.apply({Tr::tr("Keep a perturbation")}, prepared);
}

Result<> markLayerAsText(Project &project, Id<Design> design, size_t layer, bool text)
{
    return modify<Design>(project, {Tr::tr("Change a layer's kind")}, {design}, [&](Design &changed) {
        if (layer >= changed.elements.size() || changed.elements[layer].image.isEmpty())
            throw Error(Tr::tr("Only a bitmap layer can change its kind."));
        changed.elements[layer].kind = text ? ElementKind::Text : ElementKind::Image;
    });
}

std::vector<VerifyItem> verifyQueue(Store &store, Id<Rater> rater)
{
    std::vector<VerifyItem> items;
    // An assignment has no record of what was perturbed, only the questions.
    for (const Assignment &given : assignmentsOf(store, assigneeOf(store))) {
        if (const Id<Design> design{given.item.subject}; given.item.work == WorkKind::Verify)
            items.push_back({{given.id.value},
                             design,
                             given.item.label,
                             ownFinding(store, design, given.item.label, rater).answer});
    }
    for (const Question &question : allQuestions(store)) {
        const auto own = std::ranges::find(question.replies, rater, &Question::Reply::rater);
        const Question::Reply reply = own == question.replies.end() ? Question::Reply() : *own;
        items.push_back({question.id, question.design, question.label, reply.answer, reply.changedAfterReveal(),
                         std::ranges::count(question.replies, RaterKind::Model, &Question::Reply::kind) > 0});
    }
    std::ranges::sort(items, {}, [&](const VerifyItem &item) { return Hasher().add(item.id).add(rater).digest(); });
    return items;
}

Result<Perturbation> reveal(Project &project, Id<Perturbation> question)
{
    return project.apply({.label = Tr::tr("Reveal the original"), .undoable = false}, [&](Store &store) {
        Perturbation asked = store.get(question);
        Finding finding = ownFinding(store, asked.design, asked.label, project.rater().id);
        if (finding.answer == Flaw::NotLooked)
            throw Error(Tr::tr("Answer first. The original is shown only afterwards."));
        if (finding.answerAtReveal == Flaw::NotLooked)
            finding.answerAtReveal = finding.answer;
        store.put(finding);
        return asked;
    });
}

Result<> correctBox(Project &project, Id<Design> design, Id<Label> label, const QRectF &fractions)
{
    return project.apply({Tr::tr("Correct the box")}, [&](Store &store) {
        const Finding finding = ownFinding(store, design, label, project.rater().id);
        Box box{.id = newId<Box>(), .finding = finding.id, .created = timestamp()};
        box.setRect(fractions);
        if (finding.answer != Flaw::Yes || box.rect().isEmpty())
            throw Error(Tr::tr("Only a flaw has a box, and it must cover some of the design."));
        for (const Box &earlier : boxesOf(store, finding.id))
            store.remove(earlier.id);
        store.put(box);
    });
}

Result<> decideTie(Project &project, Id<Design> design, Id<Label> label, Flaw answer)
{
    return project.apply({Tr::tr("Decide a tie")}, [&](Store &store) {
        store.put(Ruling{Ruling::idOf(design, label), design, label, project.rater().id, answer});
    });
}

FlawReport reportOnFlaws(Store &store)
{
    struct Tally {
        std::vector<double> outcomes;
        int all = 0;
        int changed = 0;
    };
    FlawReport report;
    std::map<std::pair<QString, Severity>, Tally> operators;
    std::map<Id<Rater>, Tally> raters;
    for (const Question &question : allQuestions(store)) {
        const Decision decision = question.votes.decision();
        const bool control = question.operation.isEmpty();
        report.broken += int(decision == Decision::Broken);
        if (decision == Decision::Tie)
            report.ties.push_back(question);
        if (Tally *tally = control ? nullptr : &operators[{question.operation, question.severity}]) {
            ++tally->all;
            if (decision == Decision::Flaw || decision == Decision::NoFlaw)
                tally->outcomes.push_back(decision == Decision::Flaw ? 1 : 0);
        }
        for (const Question::Reply &reply : question.replies) {
            if (reply.kind == RaterKind::Unknown) // imported ground truth was never shown a question
                continue;
            Tally &tally = raters[reply.rater];
            ++tally.all;
            tally.changed += int(reply.changedAfterReveal());
            // Taking a false alarm back on being shown that nothing changed does not undo it.
            if (const Flaw blind =
                    Finding{.answer = reply.answer, .answerAtReveal = reply.answerAtReveal}.blindAnswer();
                control && (blind == Flaw::Yes || blind == Flaw::No))
                tally.outcomes.push_back(blind == Flaw::Yes ? 1 : 0);
        }
    }
    for (const Operator &each : allOperators()) {
        for (const Severity severity : allOf<Severity>()) {
            if (const auto found = operators.find({each.key, severity}); found != operators.end())
                report.operators.push_back({each.key, severity, found->second.all, proportion(found->second.outcomes)});
        }
    }
    for (const auto &[rater, tally] : raters)
        report.raters.push_back({store.get(rater), proportion(tally.outcomes), tally.all, tally.changed});
    std::ranges::sort(report.raters, {}, [](const FlawReport::RaterRow &row) { return row.rater.name; });
    return report;
}

} // namespace rubricator
