#include "core/project/project.h"

#include "core/design/labels.h"
#include "core/store/batches.h"
#include "core/store/project_file.h"
#include "core/store/raters.h"
#include "core/store/safety/backups.h"
#include "core/store/settings.h"
#include "core/store/work_lock.h"

#include <QFileInfo>

#include <ranges>

namespace rubricator {

using namespace std::chrono_literals;

Result<std::unique_ptr<Project>> Project::open(const QString &path)
{
    return attempt([&] {
        prepareProjectFile(path);
        return std::unique_ptr<Project>(new Project(QFileInfo(path).canonicalFilePath()));
    });
}

Result<std::unique_ptr<Project>> Project::create(const QString &path)
{
    return attempt([&] {
        createProjectFile(path);
        std::unique_ptr<Project> project = orThrow(open(path));
        project->m_store.bulk([&] {
            for (const Label &label : standardLabels())
                project->m_store.put(label);
        });
        return project;
    });
}

Project::Project(const QString &path) : m_store(path), m_jobs(path)
{
    m_pool.setMaxThreadCount(std::max(6, QThread::idealThreadCount())); // an import must not hold up a search
    if (const std::optional<Rater> assignee = m_store.find(assigneeOf(m_store))) {
        m_rater = *assignee;
        m_isAssignment = true;
    }
    m_store.neverCheckpoint();
    m_store.outsideChanges();
    m_watch.callOnTimeout(this, &Project::noticeOutsideChanges);
    m_watch.start(300ms);
    m_idle.callOnTimeout(this, &Project::tidyUp);
    m_idle.setSingleShot(true);
    m_idle.start(1s);
    connect(&m_jobs, &JobRunner::stopped, this, &Project::noticeOutsideChanges);
}

Project::~Project()
{
    m_pool.waitForDone();
}

Result<> Project::signIn(const QString &name)
{
    return read([&](Store &store) {
        if (m_isAssignment)
            return;
        if (name.trimmed().isEmpty())
            throw Error(Tr::tr("Enter a name."));
        m_rater = findRater(store, name.simplified(), RaterKind::Person)
                      .value_or(Rater{newId<Rater>(), name.simplified(), RaterKind::Person});
        // One person does not undo another's work.
        m_undo.clear();
        m_redo.clear();
        emit changed(Changes::everything());
    });
}

void Project::storeRater()
{
    if (m_rater.id && !m_store.find(m_rater.id))
        m_store.edit({newId<Edit>(), m_rater.id, Tr::tr("Join the project")}, [&] { m_store.put(m_rater); });
}

void Project::commit(const Step &step, const std::function<void()> &change)
{
    Changes changes = saveKeptEdit();
    const auto announceAll = qScopeGuard([&] {
        if (!changes.isEmpty())
            announce(changes);
    });
    const bool joined = attempt([&] { storeRater(); }).has_value();
    const Edit edit{.id = newId<Edit>(), .author = m_rater.id, .label = step.label, .keptOnFailure = true};
    const Changes own = m_store.edit(edit, [&] {
        if (!joined)
            m_store.put(m_rater);
        change();
        m_lastTried = {step, {edit.id}};
    });
    if (!own.isEmpty())
        remember(step, edit.id);
    changes.unite(own);
}

Changes Project::saveKeptEdit()
{
    if (!hasUnsavedEdit())
        return {};
    Changes changes = m_store.saveAgain();
    remember(m_lastTried.step, m_lastTried.edits.front());
    return changes;
}

Result<> Project::saveAgain()
{
    return attempt([&] {
        if (const Changes changes = saveKeptEdit(); !changes.isEmpty())
            announce(changes);
    });
}

void Project::remember(const Step &step, Id<Edit> edit)
{
    if (step.clearsUndo) {
        m_undo.clear();
        m_redo.clear();
    }
    if (!step.undoable)
        return;
    if (step.mergeKey.isEmpty() || m_undo.empty() || m_undo.back().step.mergeKey != step.mergeKey)
        m_undo.push_back({step, {}});
    m_undo.back().edits.push_back(edit);
    m_redo.clear();
}

void Project::applyInBackground(const Step &step, const std::shared_ptr<Progress> &progress,
                                std::function<void(Store &, Progress &)> change, std::function<void(Result<>)> done)
{
    const Result<> joined = attempt([&] {
        orThrow(saveAgain());
        storeRater();
    });
    m_pool.start([=, this, file = path(), edit = Edit{newId<Edit>(), m_rater.id, step.label, {}, step.rehearsal}] {
        const Result<Changes> changes = attempt([&] {
            orThrow(joined);
            Store store(file);
            return store.edit(edit, [&] {
                change(store, *progress);
                progress->throwIfCancelled();
            });
        });
        QMetaObject::invokeMethod(this, [=, this] {
            if (changes && !changes->isEmpty())
                remember(step, edit.id);
            noticeOutsideChanges();
            done(changes.map([](const Changes &) {}));
        });
    });
}

Result<int> Project::replay(std::vector<Done> &from, std::vector<Done> *to)
{
    return attempt([&] {
        orThrow(saveAgain());
        if (from.empty())
            return 0;
        const Done done = from.back();
        const Edit edit{newId<Edit>(), m_rater.id, done.step.label, done.edits.back()};
        int left = 0;
        const Changes changes = m_store.edit(edit, [&] {
            for (const Id<Edit> each : done.edits | std::views::reverse)
                left += m_store.revert(each);
        });
        from.pop_back();
        endMerging();
        if (to)
            to->push_back({{done.step.label}, {edit.id}});
        announce(changes);
        return left;
    });
}

bool Project::retract(const QString &mergeKey)
{
    return !m_undo.empty() && m_undo.back().step.mergeKey == mergeKey && replay(m_undo, nullptr);
}

void Project::keepMerging(const QString &mergeKey)
{
    if (!m_undo.empty())
        m_undo.back().step.mergeKey = mergeKey;
}

void Project::announce(const Changes &changes)
{
    if (changes.touches<Rater>()) {
        std::ignore = attempt([&] {
            m_rater = m_store.find(m_rater.id).value_or(m_rater);
            m_rater = m_store.find(m_rater.combinedInto).value_or(m_rater);
        });
    }
    m_changedSinceTidying = true;
    if (!m_idle.isActive())
        m_idle.start();
    emit changed(changes);
}

void Project::noticeOutsideChanges()
{
    if (const Result<Changes> changes = attempt([&] { return m_store.outsideChanges(); });
        changes && !changes->isEmpty())
        announce(*changes);
}

/// People copy and email open files, and a copy lacks whatever is still in the write-ahead log.
void Project::tidyUp()
{
    m_tidying = background(
        [changed = std::exchange(m_changedSinceTidying, false)](Store &store, Progress &) {
            if (hasPendingBatches(store)) {
                if (const WorkLock lock(store.path(), importLockName); lock.held())
                    sweepPendingBatches(store);
            }
            store.checkpoint();
            if (changed && !hasPendingBatches(store))
                backUpIfDue(store.path());
        },
        [](const Result<> &) {}); // nothing is lost by a failure, and the next edit tries again
}

} // namespace rubricator
