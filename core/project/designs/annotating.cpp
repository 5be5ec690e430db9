#include "core/project/designs/annotating.h"

#include "core/design/labels.h"
#include "core/design/picture.h"
#include "core/jobs/design_pictures.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/authoring/templates.h"
#include "core/project/grading/reviewer_mode.h"
#include "core/store/blobs.h"
#include "core/store/designs.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

void checkLabel(Store &store, const Label &label)
{
    const Label shown = withTexts(label);
    if (shown.name.isEmpty())
        throw Error(Tr::tr("A label needs a name."));
    if (!label.shortcut.isEmpty() && (label.shortcut.size() != 1 || !freeLabelKeys().contains(label.shortcut)))
        throw Error(Tr::tr("The key %1 has another use. These are free: %2").arg(label.shortcut, freeLabelKeys()));
    for (const Label &other : labelsOf(store)) {
        if (other.id != label.id && other.name.compare(shown.name, Qt::CaseInsensitive) == 0)
            throw Error(Tr::tr("There is already a label called “%1”.").arg(other.name));
        if (other.id != label.id && !label.shortcut.isEmpty() && other.shortcut == label.shortcut)
            throw Error(Tr::tr("“%1” already has the key %2.").arg(other.name, label.shortcut));
    }
}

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

std::vector<Label> labelsOf(Store &store)
{
    std::vector<Label> labels = storedLabels(store);
    std::ranges::transform(labels, labels.begin(), withTexts);
    return labels;
}

Result<Id<Label>> addLabel(Project &project, const QString &name)
{
    return project.apply({Tr::tr("Add a label")}, [&](Store &store) {
        const Label label = makeLabel(name.simplified(), storedLabels(store));
        checkLabel(store, label);
        store.put(label);
        return label.id;
    });
}

Result<> editLabel(Project &project, Id<Label> label, const std::function<void(Label &)> &change)
{
    return project.apply({Tr::tr("Edit a label"), "label" + label.toString()}, [&](Store &store) {
        Label changed = store.get(label);
        change(changed);
        checkLabel(store, changed);
        store.put(changed);
    });
}

Result<> replaceLabels(Project &project, const QString &lines)
{
    return project.apply({Tr::tr("Use another set of labels")}, [&](Store &store) {
        static const QRegularExpression entry(R"(^[ \t]*(\S.*?)(?:(?::\s|\t|\x{FF1A})[ \t]*(.*?))?[ \t\r]*$)",
                                              QRegularExpression::MultilineOption);
        if (!entry.match(lines).hasMatch())
            throw Error(Tr::tr("Give at least one label."));
        const std::vector<Label> before = labelsOf(store);
        for (const Label &label : before) {
            if (!isLabelUsed(store, label.id))
                store.remove(label.id);
        }
        for (const QRegularExpressionMatch &match : entry.globalMatch(lines)) {
            if (labelCalled(labelsOf(store), match.captured(1)))
                continue;
            const Label *known = labelCalled(before, match.captured(1));
            Label label = makeLabel(known ? known->key : match.captured(1), storedLabels(store));
            label.name = known ? known->name : label.name;
            label.explanation = match.captured(2);
            store.put(label);
        }
    });
}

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

std::vector<DesignResponse> prepareDesignResponses(Store &store, const std::vector<Id<Design>> &designs)
{
    BitmapCache cache;
    std::vector<DesignResponse> prepared;
    for (const Id<Design> id : designs) {
        const Design design = store.get(id);
        if (!design.hasPicture())
            throw Error(Tr::tr("“%1” has no image.").arg(design.name));
        const QByteArray bytes = designBytes(store, design, cache);
        // A flat design's bytes are stored already.
        prepared.push_back({design.name,
                            {"design." + pictureSuffix(bytes), blobHash(bytes), true},
                            design.image.isEmpty() ? bytes : QByteArray()});
    }
    return prepared;
}

Result<Id<Task>> addDesignResponses(Project &project, Id<Task> task, const std::vector<DesignResponse> &designs)
{
    return project.apply({Tr::tr("Use designs as responses")}, [&](Store &store) {
        if (!task) {
            const FullRubric review = designReviewTemplate();
            task = newId<Task>();
            store.put(Task{.id = task,
                           .title = review.rubric.name,
                           .conversation = {{"user", Tr::tr("Make a design that gets its message across.")}},
                           .created = timestamp()});
            putNewRubric(store, task, project.rater().id, review);
        }
        for (const auto &[source, picture, bytes] : designs) {
            if (!bytes.isEmpty())
                putBlob(store, picture.hash, bytes);
            store.put(Response{
                .id = newId<Response>(), .task = task, .source = source, .files = {picture}, .created = timestamp()});
        }
        return task;
    });
}

} // namespace rubricator
