#include "core/project/transfer/import_writer.h"

#include "core/design/picture.h"
#include "core/formats/input/field.h"
#include "core/store/blobs.h"
#include "core/store/imports.h"
#include "core/store/raters.h"
#include "core/store/rubrics.h"
#include "core/store/tasks.h"
#include "core/store/verdicts.h"

#include "core/model/text.h"
#include <QFileInfo>

namespace rubricator {

namespace {

constexpr qsizetype rowsPerFlush = 2000;

/// A task with an id is the same whatever its system prompt, since runs of a benchmark add their own.
Digest promptKey(const Task &task)
{
    Hasher hasher;
    for (const Message &message : task.conversation) {
        if (message.role != u"system" || task.externalId.isEmpty())
            hasher.add(message.role).add(message.content);
    }
    return hasher.digest();
}

/// Gives the criteria their stored ids, where `idAt` maps a place in reading order.
void assignIds(RubricBundle &rubric, Id<Rubric> id, const std::function<Id<Criterion>(qint64)> &idAt)
{
    rubric.rubric.id = id;
    for (Criterion &criterion : rubric.criteria) {
        criterion.rubric = id;
        criterion.id = idAt(criterion.id.value - 1);
        if (criterion.parent)
            criterion.parent = idAt(criterion.parent.value - 1);
    }
}

/// A second table with the same columns is on the same rubric, even if it never uses one of the levels.
bool adoptWiderRubric(Store &store, RubricBundle &rubric, const QString &author)
{
    const auto fits = [&](const Criterion &ours, const Criterion &theirs) {
        return ours.text == theirs.text &&
               (rubric.onlyColumns ||
                std::pair(ours.weight, ours.category) == std::pair(theirs.weight, theirs.category)) &&
               (theirs.levels.empty()
                    ? ours.levels.empty() || ours.levels.front().value == 0
                    : std::ranges::includes(ours.levels, theirs.levels, {}, &Level::value, &Level::value));
    };
    for (const Rubric &earlier : rubricsOf(store, {})) {
        if (std::vector<Criterion> criteria = criteriaOf(store, earlier.id);
            (author.isEmpty() || store.get(earlier.author).name == author) &&
            (rubric.onlyColumns || earlier.rule == rubric.rubric.rule) &&
            std::ranges::equal(criteria, rubric.criteria, fits)) {
            rubric.criteria = std::move(criteria);
            return true;
        }
    }
    return false;
}

/// An imported rubric's criteria follow its own id, so they are found again however it has been edited.
void assignConsecutiveIds(RubricBundle &rubric, Id<Rubric> id)
{
    assignIds(rubric, id, [&](qint64 index) { return Id<Criterion>{id.value + 1 + index}; });
}

} // namespace

void supplement(Task &task, const Task &incoming)
{
    (task.tags += incoming.tags).removeDuplicates();
    if (task.reference.isEmpty())
        task.reference = incoming.reference;
    for (auto kept = incoming.extra.begin(); kept != incoming.extra.end(); ++kept) {
        if (!task.extra.contains(kept.key()))
            task.extra.insert(kept.key(), *kept);
    }
}

std::pair<Attachment, QByteArray> prepareAttachment(const QString &name, const QByteArray &bytes)
{
    const bool picture = looksLikePicture(bytes);
    const QByteArray stored = picture ? normalisedPicture(bytes).bytes : bytes;
    return {{name, blobHash(stored), picture}, stored};
}

ImportWriter::ImportWriter(Store &store, const QString &name, Credits credits, const Progress &progress)
    : m_store(store), m_credits(std::move(credits)), m_progress(progress), m_staged{beginImport(store, name)},
      m_designs(store, m_staged, m_warnings, m_credits.labels), m_responses(store, m_staged.rowCounts, m_warnings)
{
}

void ImportWriter::add(TaskBundle bundle)
{
    qsizetype rows = 2;
    for (const RubricBundle &rubric : bundle.rubrics)
        rows += qsizetype(rubric.criteria.size() * (1 + bundle.responses.size()));
    enqueue(rows, [this, bundle = std::move(bundle)]() mutable {
        // What can be wrong with a row here is the task that it names, which is looked up before anything is written.
        const Result<> written = attempt([&] { countRecord([&] { return writeBundle(bundle); }); });
        if (!written && bundle.line > 0 && written.error().kind == Error::Invalid)
            reportBadRow(written.error().message);
        else
            orThrow(written);
    });
}

void ImportWriter::addShared(RubricBundle rubric)
{
    enqueue(rowsPerFlush,
            [this, rubric = std::move(rubric)]() mutable { countRecord([&] { return placeRubric(rubric, true); }); });
}

Attachment ImportWriter::attach(const QString &name, const QByteArray &bytes)
{
    const auto [attachment, stored] = prepareAttachment(name, bytes);
    addBlob(stored, attachment.hash);
    return attachment;
}

QString ImportWriter::addBlob(const QByteArray &bytes, QString hash)
{
    if (hash.isEmpty())
        hash = blobHash(bytes);
    enqueue(1 + bytes.size() / 2048, [this, hash, bytes] { putBlob(m_store, hash, bytes); });
    return hash;
}

void ImportWriter::addDesign(DesignBundle bundle)
{
    const qsizetype rows = 2 + qsizetype(bundle.findings.size()) * 4;
    enqueue(rows, [this, bundle = std::move(bundle)]() mutable {
        for (FullFinding &finding : bundle.findings)
            finding.rater.id = raterFor(finding.rater, m_credits.rater, m_credits.raterKind);
        countRecord([&] { return m_designs.place(bundle); });
    });
}

void ImportWriter::reportBadRow(const QString &message)
{
    if (++m_staged.badRowCount <= 1000)
        m_staged.badRows.append(Tr::tr("%1: %2").arg(m_file, message));
}

bool ImportWriter::wasUsed(const QString &path) const
{
    return !m_used.isEmpty() && m_used.contains(QFileInfo(path).canonicalFilePath());
}

void ImportWriter::enqueue(qsizetype weight, std::function<void()> write)
{
    m_progress.throwIfCancelled();
    m_queue.push_back(std::move(write));
    m_queuedWeight += weight;
    if (m_queuedWeight >= rowsPerFlush)
        flush();
}

void ImportWriter::flush()
{
    while (!m_queue.empty()) {
        m_store.bulk([&] {
            do {
                m_queue.front()();
                m_queue.pop_front();
            } while (!m_queue.empty() && !m_store.editWaiting());
        });
    }
    m_queuedWeight = 0;
}

StagedImport ImportWriter::finish()
{
    flush();
    m_staged.import.rows = m_staged.added;
    if (m_staged.added + m_staged.skipped == 0 && !m_staged.missingImages.isEmpty())
        throw Error(m_staged.missingImages.mid(0, 5).join(u'\n'));
    m_staged.warnings = m_warnings.list();
    return m_staged;
}

void ImportWriter::countRecord(const std::function<bool()> &write)
{
    if (write())
        ++m_staged.added;
    else
        ++m_staged.skipped;
}

bool ImportWriter::writeBundle(TaskBundle &bundle)
{
    const qint64 before = m_staged.rowCounts.total();
    bundle.joinSource = sourceFor(bundle.joinSource);
    const std::optional<Response> joined = m_responses.join(bundle);
    const PlacedTask task = joined ? PlacedTask{joined->task, digestOf(m_store.get(joined->task))} : placeTask(bundle);
    if (!m_staged.firstTask)
        m_staged.firstTask = task.id;
    bool broughtRubric = false;
    for (RubricBundle &rubric : bundle.rubrics) {
        if (!rubric.shared) {
            rubric.rubric.task = task.id;
            broughtRubric |= placeRubric(rubric, task.earlier.has_value());
        } else if (const Digest content = contentDigest(rubric); m_sharedRubrics.contains(content)) {
            rubric = m_sharedRubrics[content];
        } else {
            if (!adoptWiderRubric(m_store, rubric, m_credits.author))
                placeRubric(rubric, true);
            m_sharedRubrics.insert(content, rubric);
        }
    }
    for (auto &[response, gradings, identity, ratings] : bundle.responses) {
        response.task = task.id;
        response.source = sourceFor(response.source);
        if (joined)
            response = *joined;
        else
            m_responses.place(response, identity, bundle.joinsOn);
        for (Grading &grading : gradings) {
            if (!grading.verdicts.empty())
                m_responses.place(grading, raterFor(grading.rater, m_credits.rater, m_credits.raterKind), response,
                                  task.digest, bundle.rubrics[grading.rubric]);
        }
        for (const GivenRating &given : ratings)
            m_responses.place(given, raterFor(given.rater, m_credits.rater, m_credits.raterKind), response.id);
    }
    const bool supplemented = task.earlier && supplementTask(*task.earlier, bundle.task, broughtRubric);
    return supplemented || m_staged.rowCounts.total() != before;
}

ImportWriter::PlacedTask ImportWriter::placeTask(TaskBundle &bundle)
{
    Task &task = bundle.task;
    const std::vector<Id<Task>> named = tasksNamed(m_store, task.externalId);
    if (bundle.mayNameTask && !bundle.onlyNamesTask && named.size() == 1) {
        const Task earlier = m_store.get(named.front());
        return {earlier.id, digestOf(earlier), earlier};
    }
    if (bundle.onlyNamesTask) {
        if (named.size() != 1) {
            const QString problem = named.empty() ? Tr::tr("no task has the prompt_id “%1”. Import the tasks first.")
                                                  : Tr::tr("several different tasks have the prompt_id “%1”.");
            throw bundle.line > 0 ? errorAtLine(bundle.line, problem.arg(task.externalId))
                                  : Error(problem.arg(task.externalId));
        }
        return {named.front()};
    }

    const Digest prompt = promptKey(task);
    const Digest key = Hasher().add(u"task").add(task.externalId).add(prompt).add(bundle.identity).digest();
    for (const Id<Task> id : named) {
        if (Task earlier = m_store.get(id); promptKey(earlier) == prompt)
            return {id, digestOf(earlier), std::move(earlier)};
    }

    if (std::vector<Task> earlier = importedAs<Task>(m_store, key); !earlier.empty()) {
        task.id = earlier.front().id;
        return {task.id, digestOf(promptKey(earlier.front()) == prompt ? earlier.front() : task),
                std::move(earlier.front())};
    }
    if (!named.empty())
        warn(Tr::tr("A task has the id of another with a different prompt, and was added as a task of its own."));
    task.id = newId<Task>();
    task.created = timestamp();
    m_store.put(task);
    rememberImport(m_store, key, task.id.value);
    m_newTasks.insert(task.id);
    ++m_staged.rowCounts.tasks;
    return {task.id, digestOf(task)};
}

bool ImportWriter::supplementTask(const Task &earlier, const Task &incoming, bool broughtRubric)
{
    // A file that the task has been through before must not bring back a tag that someone took off.
    const QStringList formats = incoming.extra.keys();
    if (!broughtRubric &&
        std::ranges::all_of(formats, [&](const QString &format) { return earlier.extra.contains(format); }))
        return false;
    if (!incoming.reference.isEmpty() && !earlier.reference.isEmpty() && incoming.reference != earlier.reference)
        warn(Tr::tr("A task came with a second, different reference answer. The first was kept."));
    Task fuller = earlier;
    supplement(fuller, incoming);
    if (fuller.tags == earlier.tags && fuller.reference == earlier.reference && fuller.extra == earlier.extra)
        return false;
    if (m_newTasks.contains(earlier.id))
        m_store.put(fuller);
    else
        supplement(m_staged.supplements[earlier.id], incoming);
    return true;
}

bool ImportWriter::placeRubric(RubricBundle &rubric, bool mayExist)
{
    const Id<Rater> author = raterFor(rubric.author, m_credits.author, m_credits.authorKind);
    const Digest content = contentDigest(rubric);
    const Digest key = Hasher().add(u"rubric").add(rubric.rubric.task).add(content).digest();
    const auto isSame = [&](const Rubric &earlier) { return m_credits.author.isEmpty() || earlier.author == author; };
    if (mayExist) {
        for (const Rubric &earlier : importedAs<Rubric>(m_store, key)) {
            if (isSame(earlier)) {
                assignConsecutiveIds(rubric, earlier.id);
                return false;
            }
        }
        for (const Rubric &earlier : rubricsOf(m_store, rubric.rubric.task)) {
            const FullRubric head = loadRubric(m_store, earlier.id);
            if (isSame(earlier) && contentDigest(head) == content) {
                assignIds(rubric, earlier.id, [&](qint64 index) { return head.criteria[size_t(index)].id; });
                return false;
            }
            if (rubric.onlyColumns && isSame(earlier) && takesAnswersOf(head, rubric)) {
                static_cast<FullRubric &>(rubric) = head;
                return false;
            }
        }
    }
    m_staged.rowCounts.criteria += Outline::of(rubric.criteria).gradedCount();
    ++m_staged.rowCounts.rubrics;
    assignConsecutiveIds(rubric, {reserveIds(qint64(rubric.criteria.size()) + 1)});
    rubric.rubric.author = author;
    rubric.rubric.created = timestamp();
    m_store.put(rubric.rubric);
    for (const Criterion &criterion : rubric.criteria)
        m_store.put(criterion);
    rememberImport(m_store, key, rubric.rubric.id.value);
    return true;
}

QString ImportWriter::sourceFor(const QString &given)
{
    if (!m_credits.source.isEmpty() || given.isEmpty())
        return m_credits.source;
    QString &first = m_sources[nameKey(given)];
    if (first.isEmpty())
        first = given;
    else if (first != given)
        warn(Tr::tr("The source “%1” was read as “%2”.").arg(given, first));
    return first;
}

Id<Rater> ImportWriter::raterFor(const Rater &given, const QString &name, std::optional<RaterKind> kind)
{
    const QString spelled = name.isEmpty() ? given.name : name;
    const std::pair key(nameKey(spelled), int(kind.value_or(given.kind)));
    Id<Rater> &id = m_raters[key];
    if (!id)
        id = ensureRater(m_store, spelled, RaterKind(key.second));
    return id;
}

} // namespace rubricator
