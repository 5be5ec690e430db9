#include "core/project/team/ledger.h"

#include "core/model/text.h"
#include "core/project/team/approving.h"
#include "core/store/designs.h"
#include "core/store/history.h"
#include "core/store/settings.h"
#include "core/store/team/lending.h"
#include "core/store/team/people.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

bool isHandedOver(Store &store, Id<Rubric> rubric)
{
    const ReviewStage stage = store.find(Approval::idOf(rubric)).value_or(Approval()).stage;
    return stage == ReviewStage::Submitted || stage == ReviewStage::Approved;
}

} // namespace

WorkLedger::WorkLedger(Store &store, const Progress &progress)
    : m_book(loadGradebook(store, {}, progress)), m_findings(store.all<Finding>()),
      m_labels(int(storedLabels(store).size()))
{
    for (const Gradebook::Sheet &sheet : m_book.sheets) {
        const WorkItem item{WorkKind::Grade, m_book.response(sheet).task.value};
        m_needed[item] += m_book.rubric(sheet).outline.gradedCount();
        for (const Id<Rater> rater : m_book.response(sheet).raters())
            add(rater, item, int(std::ranges::count_if(m_book.marks(sheet, rater), &Mark::answered)));
    }
    // One for having begun, and one more for having submitted.
    for (const auto &[rubric, outline] : m_book.rubrics) {
        if (rubric.task && !m_book.isModel(rubric.author) && outline.gradedCount() > 0) {
            int &reached = m_answered[{rubric.author, {WorkKind::Author, rubric.task.value}}];
            reached = std::max(reached, 1 + int(isHandedOver(store, rubric.id)));
        }
    }
    std::erase_if(m_findings, [](const Finding &finding) { return finding.answer == Flaw::NotLooked; });
    for (const Finding &finding : m_findings) {
        add(finding.rater, {WorkKind::Annotate, finding.design.value}, 1);
        add(finding.rater, {WorkKind::Verify, finding.design.value, finding.label}, 1);
    }
}

ItemProgress WorkLedger::stateOf(Id<Rater> person, const WorkItem &item) const
{
    const auto valueOf = [](const auto &counts, const auto &key) { return counts.contains(key) ? counts.at(key) : 0; };
    const int answered = valueOf(m_answered, std::pair(person, item));
    const int needed = std::array{valueOf(m_needed, item), 2, m_labels, 1}.at(size_t(item.work));
    return answered >= needed ? ItemProgress::Finished : answered > 0 ? ItemProgress::Started : ItemProgress::Untouched;
}

OwnWork loadOwnWork(Store &store, Id<Rater> person, const Progress &progress)
{
    const WorkLedger ledger(store, progress);
    OwnWork work{settingOr(store, instructionsKey(person))};
    for (const Assignment &given : assignmentsOf(store, person)) {
        ++work.total;
        work.kinds.insert(given.item.work);
        const ItemProgress state = ledger.stateOf(person, given.item);
        if (state != ItemProgress::Finished)
            work.open.push_back(
                {given.item,
                 excerpt(wordsOfRow(store, isAboutTasks(given.item.work) ? QString("task") : QString("design"),
                                    given.item.subject)),
                 state == ItemProgress::Started});
    }
    for (const auto &[rubric, outline] : ledger.book().rubrics) {
        if (rubric.author != person || outline.gradedCount() == 0 || isHandedOver(store, rubric.id))
            continue;
        const RubricStatus status = statusOf(store, rubric.id);
        (status.stage == ReviewStage::Returned && !status.editedSince ? work.returned : work.unsubmitted)
            .push_back(rubric.id);
    }
    return work;
}

} // namespace rubricator
