#include "core/project/designs/annotating.h"

#include "core/design/labels.h"
#include "core/project/grading/reviewer_mode.h"
#include "core/store/designs.h"

namespace rubricator {

namespace {

void putBox(Store &store, Box box, const QRectF &rect)
{
    box.setRect(rect);
    if (box.rect().isEmpty())
        throw Error(Tr::tr("A box must cover some of the design."));
    store.put(box);
}

Id<Finding> ensureFlaw(Store &store, Id<Design> design, Id<Label> label, Id<Rater> rater)
{
    Finding finding = ownFinding(store, design, label, rater);
    finding.answer = Flaw::Yes;
    putFinding(store, finding);
    return finding.id;
}

void forgetIfBare(Store &store, Id<Finding> id)
{
    if (Finding finding = store.get(id); finding.note.isEmpty() && boxesOf(store, id).empty()) {
        finding.answer = Flaw::NotLooked;
        putFinding(store, finding);
    }
}

} // namespace

std::vector<FullFinding> findingsVisibleTo(Store &store, Id<Design> design, Id<Rater> rater)
{
    std::vector<FullFinding> findings = findingsOn(store, design);
    QSet<Id<Label>> answered;
    for (FullFinding &each : findings) {
        each.label = withTexts(each.label);
        if (each.rater.id == rater && each.finding.answer != Flaw::NotLooked)
            answered.insert(each.label.id);
    }
    if (!isReviewing(store, rater))
        std::erase_if(findings, [&](const FullFinding &each) {
            return each.rater.id != rater && !answered.contains(each.label.id);
        });
    return findings;
}

Finding ownFinding(Store &store, Id<Design> design, Id<Label> label, Id<Rater> rater)
{
    const Id<Finding> id = Finding::idOf(design, label, rater);
    return store.find(id).value_or(Finding{id, design, label, rater});
}

void putFinding(Store &store, const Finding &finding)
{
    for (const Box &box : finding.answer == Flaw::Yes ? std::vector<Box>() : boxesOf(store, finding.id)) {
        if (box.locked)
            throw Error(Tr::tr("This flaw has a locked box. Unlock it first."));
        store.remove(box.id);
    }
    store.put(finding);
}

Result<> setFlaw(Project &project, Id<Design> design, Id<Label> label, Flaw answer)
{
    return project.apply({Tr::tr("Answer")}, [&](Store &store) {
        Finding finding = ownFinding(store, design, label, project.rater().id);
        finding.answer = answer;
        putFinding(store, finding);
    });
}

Result<> setFindingNote(Project &project, Id<Design> design, Id<Label> label, const QString &note)
{
    return project.apply({Tr::tr("Write a note"), "note" + design.toString() + label.toString()}, [&](Store &store) {
        Finding finding = ownFinding(store, design, label, project.rater().id);
        if (std::exchange(finding.note, note) != note)
            store.put(finding);
    });
}

Result<> markRestNoFlaw(Project &project, Id<Design> design)
{
    return project.apply({Tr::tr("Mark the rest as no flaw")}, [&](Store &store) {
        for (const Label &label : storedLabels(store)) {
            if (Finding finding = ownFinding(store, design, label.id, project.rater().id);
                finding.answer == Flaw::NotLooked) {
                finding.answer = Flaw::No;
                store.put(finding);
            }
        }
    });
}

Result<std::vector<Id<Box>>> addBoxes(Project &project, Id<Design> design, const std::vector<NewBox> &boxes)
{
    return project.apply({Tr::tr("Add a box")}, [&](Store &store) {
        std::vector<Id<Box>> ids;
        for (const auto &[label, rect] : boxes) {
            ids.push_back(newId<Box>());
            putBox(store,
                   {.id = ids.back(),
                    .finding = ensureFlaw(store, design, store.get(label).id, project.rater().id),
                    .created = timestamp()},
                   rect);
        }
        return ids;
    });
}

Result<> moveBoxes(Project &project, const std::vector<std::pair<Id<Box>, QRectF>> &boxes, const QString &mergeKey)
{
    return project.apply({Tr::tr("Move or resize boxes"), mergeKey}, [&](Store &store) {
        for (const auto &[id, rect] : boxes) {
            Box box = store.get(id);
            box.extra = {}; // an imported outline no longer fits
            if (!box.locked)
                putBox(store, box, rect);
        }
    });
}

Result<> relabelBoxes(Project &project, const std::vector<Id<Box>> &boxes, Id<Label> label)
{
    return project.apply({Tr::tr("Change the label of boxes")}, [&](Store &store) {
        for (const Id<Box> id : boxes) {
            Box box = store.get(id);
            const Finding from = store.get(box.finding);
            box.finding = ensureFlaw(store, from.design, label, from.rater);
            store.put(box);
            forgetIfBare(store, from.id);
        }
    });
}

Result<> deleteBoxes(Project &project, const std::vector<Id<Box>> &boxes)
{
    return project.apply({Tr::tr("Delete boxes")}, [&](Store &store) {
        for (const Id<Box> id : boxes) {
            if (const Box box = store.get(id); !box.locked) {
                store.remove(id);
                forgetIfBare(store, box.finding);
            }
        }
    });
}

} // namespace rubricator
