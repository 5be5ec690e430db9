#include "ui/grade/queue_list.h"

#include "core/store/rubrics.h"
#include "core/store/tasks.h"
#include "ui/session/filter_choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_list.h"

#include <QLineEdit>

namespace rubricator {

QueueList::QueueList(Session &session)
    : m_session(session), m_search(searchBox(Tr::tr("Search tasks and criteria"))),
      m_status(comboBox(Tr::tr("Which responses"))), m_choices(new FilterChoices(session, this)),
      m_list(withRole(new ItemList(Tr::tr("Responses to grade")), "sidebar")), m_count(sectionLabel({})),
      m_showAll(button(Tr::tr("One rubric only. Show all"), [this] { reveal({}); }, "notice"))
{
    m_status->addItems({Tr::tr("All"), Tr::tr("To do"), Tr::tr("Graded")});
    m_count->setMinimumHeight(28);
    m_showAll->hide();
    setLayout(column({column({m_count, m_search, row({m_status, m_choices->tag}, 6), m_choices->author, m_showAll}, 6,
                             {10, 8, 10, 8}),
                      {m_list, 1}},
                     0));
    connect(m_search, &QLineEdit::textChanged, this, [this] { m_loading.now(); });
    connect(m_status, &QComboBox::currentIndexChanged, this, [this] { m_loading.now(); });
    connect(m_choices, &FilterChoices::changed, this, [this] { m_loading.now(); });
    connect(m_list, &ItemList::chosen, this, &QueueList::currentChanged);
}

void QueueList::refresh(const Changes &changes)
{
    if (changes.touches<Task, Rubric>())
        m_choices->reload();
    // The rater's answers to the open response arrive through setProgress(); an undo may touch another's.
    const auto elsewhere = [&](Id<Verdict> id) {
        const auto verdict = m_session.read([&](Store &store) { return store.find(id); });
        return !verdict || !current() || verdict->response != current()->key.response;
    };
    if (changes.touches<Task, Response, Rubric, Criterion, Equivalence>() ||
        (changes.knowsRows<Verdict>() && std::ranges::any_of(changes.rows<Verdict>(), elsewhere)))
        m_loading.soon();
}

bool QueueList::isFiltered() const
{
    return m_only || !m_search->text().isEmpty() || m_status->currentIndex() > 0 ||
           m_choices->tag->currentIndex() > 0 || m_choices->author->currentIndex() > 0;
}

BackgroundWork QueueList::load()
{
    return m_session.load(
        [filter = m_choices->filter(), text = m_search->text().trimmed(),
         rater = m_session.project().rater().id](Store &store, Progress &progress) mutable {
            filter.tasks = text.isEmpty() ? std::vector<Id<Task>>() : findTasks(store, {text}, progress);
            if (!text.isEmpty() && filter.tasks.empty())
                return GradingQueue();
            return loadGradingQueue(store, filter, rater, progress);
        },
        [this](GradingQueue queue) {
            showQueue(std::move(queue));
            m_loading.finished();
        });
}

void QueueList::showQueue(GradingQueue queue)
{
    const bool sameRater = std::exchange(m_rater, m_session.project().rater().id) == m_session.project().rater().id;
    const SheetKey open = current() && sameRater ? current()->key : SheetKey();
    const SheetKey resume = queue.entries.empty() ? SheetKey() : queue.entries[queue.resumeAt].key;
    m_entries = std::move(queue.entries);
    std::erase_if(m_entries, [&](const QueueEntry &entry) { return m_only && entry.key.rubric != m_only; });
    if (const int status = m_status->currentIndex(); status > 0)
        std::erase_if(m_entries, [&](const QueueEntry &entry) { return entry.isFinished() == (status == 1); });
    auto chosen = std::ranges::find(m_entries, std::exchange(m_wanted, {}),
                                    [](const QueueEntry &entry) { return entry.key.response; });
    if (chosen == m_entries.end())
        chosen = std::ranges::find(m_entries, open, &QueueEntry::key);
    if (chosen == m_entries.end())
        chosen = std::ranges::find(m_entries, resume, &QueueEntry::key);

    m_list->setRows(
        int(m_entries.size()),
        [this](int index) {
            const QueueEntry &entry = m_entries[size_t(index)];
            return ListRow{m_session.read([&](Store &store) { return displayTitle(store.get(entry.task)); }),
                           Tr::tr("Response %1 · %L2 of %L3").arg(entry.number).arg(entry.answered).arg(entry.total) +
                               m_session.read([&](Store &store) {
                                   const std::vector<Rubric> rubrics = rubricsFor(store, store.get(entry.task));
                                   const auto place =
                                       std::ranges::find(rubrics, entry.key.rubric, &Rubric::id) - rubrics.begin();
                                   return rubrics.size() > 1 ? " · " + Tr::tr("Rubric %1").arg(place + 1) : QString();
                               }),
                           entry.isFinished()   ? ListRow::Finished
                           : entry.answered > 0 ? ListRow::Started
                                                : ListRow::Plain};
        },
        chosen == m_entries.end() ? 0 : int(chosen - m_entries.begin()));
    showCount();
    emit currentChanged();
}

void QueueList::showCount()
{
    m_count->setText(Tr::tr("%L1 of %L2 responses graded")
                         .arg(std::ranges::count_if(m_entries, &QueueEntry::isFinished))
                         .arg(m_entries.size()));
}

const QueueEntry *QueueList::current() const
{
    return size_t(m_list->currentRow()) < m_entries.size() ? &m_entries[size_t(m_list->currentRow())] : nullptr;
}

void QueueList::setProgress(const GradeSheet &sheet)
{
    const auto entry = std::ranges::find(m_entries, sheet.key(), &QueueEntry::key);
    if (entry == m_entries.end() || std::exchange(entry->answered, sheet.answered()) == sheet.answered())
        return;
    m_list->refreshRows();
    showCount();
}

void QueueList::step(int by)
{
    m_list->choose(m_list->currentRow() + by);
}

void QueueList::choose(SheetKey key)
{
    m_list->choose(int(std::ranges::find(m_entries, key, &QueueEntry::key) - m_entries.begin()));
}

void QueueList::reveal(Id<Response> response, Id<Rubric> only)
{
    m_only = only;
    m_showAll->setVisible(bool(only));
    m_wanted = response;
    m_search->clear();
    for (QComboBox *filter : {m_status, m_choices->tag, m_choices->author})
        filter->setCurrentIndex(0);
    m_loading.now();
}

bool QueueList::chooseNextUnfinished()
{
    for (size_t ahead = 1; ahead <= m_entries.size(); ++ahead) {
        if (const size_t index = (size_t(m_list->currentRow()) + ahead) % m_entries.size();
            !m_entries[index].isFinished()) {
            m_list->choose(int(index));
            return true;
        }
    }
    return false;
}

} // namespace rubricator
