#include "core/jobs/job_run.h"

#include "core/model/log.h"
#include "core/model/secrets.h"
#include "core/store/answer_cache.h"
#include "core/store/jobs.h"

#include <QTimer>

#include <set>
#include <span>

// The part of JobRun that plans, hands out and stores the work.

namespace rubricator {

using namespace std::chrono_literals;

namespace {

/// Puts each subject's first unit a window ahead of its others. Anthropic's cache holds a prompt only once a reply to
/// it has begun.
void stagger(std::span<Unit> units, int window)
{
    std::vector<std::tuple<int, bool, size_t, Unit>> order;
    int subjects = -1;
    for (size_t i = 0; i < units.size(); ++i) {
        const bool first = i == 0 || units[i].subject != units[i - 1].subject;
        subjects += int(first);
        order.emplace_back(subjects / window, !first, i, units[i]);
    }
    std::ranges::sort(
        order, {}, [](const auto &each) { return std::tie(std::get<0>(each), std::get<1>(each), std::get<2>(each)); });
    std::ranges::transform(order, units.begin(), [](const auto &each) { return std::get<Unit>(each); });
}

} // namespace

JobRun::JobRun(Store &store, Job job, QString key, RetryPolicy policy, RunControl &control,
               std::shared_ptr<JobKind> kind)
    : m_store(store), m_job(std::move(job)), m_key(std::move(key)), m_policy(policy), m_control(control),
      m_kind(std::move(kind))
{
}

JobRun::~JobRun()
{
    m_pool.waitForDone();
}

Job JobRun::run()
{
    m_job.state = JobState::Running;
    m_job.message.clear();
    guarded([&] { plan(); });
    m_clock.start();
    while (!stopping()) {
        workThroughUnits();
        if (!m_job.batched || stopping())
            break;
        const bool more = m_batchClient->isFull() && !m_overBudget;
        guarded([&] { m_batchClient->submit(); });
        if (more)
            continue;
        if (m_inBatches.empty())
            break;
        guarded([&] { m_collected |= m_batchClient->collect(); });
        m_overBudget = false;
        m_units.erase(m_units.begin(), m_units.begin() + qsizetype(std::exchange(m_nextUnit, 0)));
        // What has been paid for is stored before anything that the budget held back is tried again.
        for (const Item &held : std::exchange(m_due, {}))
            m_inBatches.push_back(held.unit);
        m_units.insert(m_units.begin(), m_inBatches.begin(), m_inBatches.end());
        m_inBatches.clear();
        m_untried = 0;
    }
    if (m_batchClient && m_control.request == RunControl::Cancel)
        guarded([&] { m_batchClient->cancel(); });
    m_job.unbilled += m_reserved; // calls that are still in flight
    m_client.reset();
    commitFinished();

    if (m_control.request == RunControl::Cancel)
        m_job.state = JobState::Cancelled;
    else
        m_job.state = m_stopped || m_job.remaining() > 0 ? JobState::Paused : JobState::Finished;
    m_job.secondsLeft.reset();
    guarded([&] { m_store.bulk([&] { save(m_job); }); });
    qCInfo(logJobs) << logKey(m_job.state) << "after" << m_clock.elapsed() << "ms: done" << m_job.doneThisRun
                    << "failed" << m_job.failed << "dropped" << m_job.dropped << "remaining" << m_job.remaining();
    return m_job;
}

void JobRun::plan()
{
    m_store.bulk([&] { save(m_job); });
    m_kind = m_kind ? m_kind : makeJobKind(m_job);
    m_limiter = RateLimiter(m_pool.maxThreadCount() * 2, {}, {});
    if (const std::optional<Endpoint> &endpoint = m_job.endpoint) {
        m_client = std::make_unique<ModelClient>(Access{*endpoint, m_key});
        m_batchClient = std::make_unique<BatchApiClient>(
            BatchApiClient::Host{m_store, *m_client, m_job, [this] { return stopping(); }, m_policy.firstWait});
        m_limiter = m_job.batched
                        ? RateLimiter(500, {}, {})
                        : RateLimiter(endpoint->concurrency, endpoint->requestsAMinute, endpoint->tokensAMinute);
    }
    Plan plan = m_kind->plan(m_store, m_control.planning);
    m_units = std::move(plan.units);
    // What failed before goes last, so that it cannot keep the rest from its turn.
    std::set<std::tuple<qint64, qint64, int>> failed;
    for (const JobItem &item : failedItems(m_store, m_job.id, -1))
        failed.emplace(item.subject, item.part, item.repeat);
    const auto retried = std::ranges::stable_partition(
        m_units, [&](const Unit &unit) { return !failed.contains({unit.subject, unit.part, unit.repeat}); });
    m_untried = m_units.size() - retried.size();
    if (m_job.endpoint && m_job.endpoint->provider == Provider::Anthropic)
        stagger(std::span(m_units).first(m_untried), m_job.endpoint->concurrency);

    m_job.done = std::min(m_job.done, plan.stored);
    m_job.cached = plan.stored - m_job.done;
    m_job.failed = m_job.dropped = 0;
    m_job.total = plan.stored + qint64(m_units.size());
    qCInfo(logJobs) << "planned" << m_units.size() << "units of" << qPrintable(m_job.kind) << "for"
                    << (m_job.endpoint ? logKey(m_job.endpoint->provider) : "this computer") << "window"
                    << m_limiter.window() << "batched" << m_job.batched;
    m_store.bulk([&] {
        forgetFailedItems(m_store, m_job.id);
        save(m_job);
    });
    // With or without --batch, what an earlier start sent is waited for, and not asked again.
    if (m_batchClient && m_job.id)
        m_collected = m_batchClient->collect();
}

void JobRun::workThroughUnits()
{
    QTimer heartbeat;
    const auto beat = [this] { handleEvent([this] { fill(); }); };
    heartbeat.callOnTimeout(this, beat);
    heartbeat.start(20ms);
    QTimer::singleShot(0, this, beat);
    m_loop.exec();
}

bool JobRun::mayBegin() const
{
    return !stopping() && !m_overBudget && (!m_due.empty() || m_nextUnit < m_units.size()) &&
           !(m_job.batched && m_batchClient->isFull());
}

void JobRun::fill()
{
    if (!m_loop.isRunning())
        return;
    // Items that wait to be retried hold a slot, so that a failing server is not sent the whole queue.
    while (mayBegin() && m_active + m_waiting < m_limiter.window() && m_limiter.isOpen(now())) {
        if (m_due.empty())
            m_due.push_back({m_units[m_nextUnit++]});
        const Item item = m_due.front();
        m_due.pop_front();
        begin(item);
    }
    const bool drained = m_active == 0 && (stopping() || (m_waiting == 0 && !mayBegin()));
    if (drained || m_control.request == RunControl::Cancel || m_control.request == RunControl::Abandon)
        m_loop.quit();
}

void JobRun::begin(Item item)
{
    ++m_active;
    const Result<> begun = attempt([&] {
        Work work = item.soFar.next ? Work(*item.soFar.next) : m_kind->prepare(m_store, item.unit);
        if (auto *modelCall = std::get_if<ModelCall>(&work))
            ask(item, std::move(*modelCall));
        else
            compute(item, std::get<Computation>(std::move(work)));
    });
    if (!begun && begun.error().kind == Error::NotFound) {
        --m_active;
        --m_job.total;
    } else if (!begun) {
        fail(item, begun.error());
    }
}

void JobRun::compute(const Item &item, Computation computation)
{
    m_pool.start([this, item, computation = std::move(computation)]() mutable {
        const Result<Commit> commit = attempt(computation);
        Item done = item;
        done.paidFor = true;
        QMetaObject::invokeMethod(this, [this, done, commit] {
            handleEvent([&] {
                if (commit)
                    finish({done, *commit});
                else
                    fail(done, commit.error());
            });
        });
    });
}

void JobRun::fail(const Item &item, const Error &error)
{
    finish({.item = item, .error = error.message, .dropped = error.kind == Error::Inapplicable});
}

void JobRun::finish(Outcome outcome)
{
    m_failuresInARow = outcome.commit ? 0 : m_failuresInARow + int(!outcome.dropped);
    if (m_job.endpoint && m_failuresInARow >= m_policy.failuresInARow && m_nextUnit < m_untried && !m_collected)
        stop(Tr::tr("%Ln item(s) in a row failed, so check the model's settings. The last said: %1", nullptr,
                    m_failuresInARow)
                 .arg(outcome.error));
    // Whatever else arrives in this turn of the event loop shares the commit.
    if (m_finished.empty()) {
        QTimer::singleShot(0, this, [this] {
            handleEvent([this] {
                commitFinished();
                fill();
            });
        });
    }
    m_finished.push_back(std::move(outcome));
}

void JobRun::storeOutcome(const Outcome &outcome, Job &job)
{
    const Item &item = outcome.item;
    ItemState state = ItemState::Done;
    if (outcome.commit) {
        outcome.commit(m_store);
    } else {
        m_kind->failed(item.unit, outcome.error);
        state = outcome.dropped ? ItemState::Dropped : ItemState::Failed;
    }

    if (state == ItemState::Failed) {
        ++job.failed;
    } else if (state == ItemState::Dropped) {
        ++job.dropped;
    } else if (item.paidFor || m_collected) {
        ++job.done;
        ++job.doneThisRun;
    } else {
        ++job.cached;
    }
    if (job.id)
        m_store.put(JobItem{newId<JobItem>(), job.id, item.unit.subject, item.unit.part, item.unit.repeat, state,
                            item.attempts, item.usage.in, item.usage.out, outcome.error, outcome.reply});
}

void JobRun::commitFinished()
{
    const std::vector<Outcome> outcomes = std::exchange(m_finished, {});
    if (outcomes.empty() && m_answers.empty())
        return;
    m_active -= int(outcomes.size());
    const auto cacheAnswers = [this] {
        for (const auto &[key, answer] : m_answers) {
            if (answer)
                cacheAnswer(m_store, key, *answer);
            else
                forgetAnswer(m_store, key);
        }
    };
    guarded([&] {
        Job job = m_job;
        m_store.bulk([&] {
            cacheAnswers();
            for (const Outcome &outcome : outcomes)
                storeOutcome(outcome, job);
            if (now() > 2s && job.doneThisRun > 0 && !job.batched)
                job.secondsLeft = now().count() * double(job.remaining()) / double(job.doneThisRun);
            save(job);
        });
        m_job = job;
        m_answers.clear();
    });
    if (!m_answers.empty()) // the results could not be stored, but need not be paid for again
        guarded([&] { m_store.bulk(cacheAnswers); });
    m_answers.clear();
}

void JobRun::save(const Job &job)
{
    if (job.id)
        m_store.put(withoutSecrets(job));
}

void JobRun::stop(const QString &message)
{
    if (!std::exchange(m_stopped, true))
        m_job.message = message;
}

bool JobRun::guarded(const std::function<void()> &step)
{
    const Result<> result = attempt(step);
    if (!result) {
        qCWarning(logJobs) << "stopped by" << result.error();
        stop(result.error().kind == Error::Cancelled ? QString() : result.error().message);
    }
    return result.has_value();
}

void JobRun::handleEvent(const std::function<void()> &step)
{
    // A step that broke off has left the counts of the work under way wrong, so that work cannot be waited for.
    if (!guarded(step))
        m_loop.quit();
}

} // namespace rubricator
