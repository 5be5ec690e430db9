#include "core/jobs/job_run.h"

#include "core/store/jobs.h"

#include <QRandomGenerator>

#include <set>

namespace rubricator {

using namespace std::chrono_literals;

namespace {

constexpr auto longestHint = 120s;

std::chrono::milliseconds backoff(const RetryPolicy &policy, int attempts)
{
    const auto full = std::min(policy.firstWait * (1 << std::min(attempts - 1, 16)), policy.longestWait);
    return full - full * QRandomGenerator::global()->bounded(25) / 100;
}

} // namespace

JobRun::JobRun(Store &store, Job job, QString key, RetryPolicy policy, RunControl &control)
    : m_store(store), m_job(std::move(job)), m_key(std::move(key)), m_policy(policy), m_control(control)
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

    QTimer heartbeat;
    heartbeat.callOnTimeout(this, [this] { fill(); });
    heartbeat.start(50ms);
    QTimer::singleShot(0, this, [this] { fill(); });
    m_loop.exec();
    m_client.reset();
    commitFinished();

    if (m_control.request == RunControl::Cancel)
        m_job.state = JobState::Cancelled;
    else
        m_job.state = m_stopped || m_job.remaining() > 0 ? JobState::Paused : JobState::Finished;
    guarded([&] { m_store.bulk([&] { m_store.put(m_job); }); });
    return m_job;
}

void JobRun::plan()
{
    m_store.bulk([&] { m_store.put(m_job); });
    m_kind = makeJobKind(m_job);
    if (m_job.endpoint)
        m_client = std::make_unique<ModelClient>(*m_job.endpoint, m_key);
    m_slots = m_job.endpoint ? m_job.endpoint->concurrency : m_pool.maxThreadCount() * 2;

    Plan plan = m_kind->plan(m_store, m_control.planning);
    m_units = std::move(plan.units);
    // What failed before goes last, so that it cannot keep the rest from its turn.
    std::set<std::tuple<qint64, qint64, int>> failed;
    for (const JobItem &item : failedItems(m_store, m_job.id, -1))
        failed.emplace(item.subject, item.part, item.repeat);
    const auto retried = std::ranges::stable_partition(
        m_units, [&](const Unit &unit) { return !failed.contains({unit.subject, unit.part, unit.repeat}); });
    m_untried = m_units.size() - retried.size();
    m_job.done = std::min(m_job.done, plan.stored);
    m_job.cached = plan.stored - m_job.done;
    m_job.failed = m_job.dropped = 0;
    m_job.total = plan.stored + qint64(m_units.size());
    m_store.bulk([&] {
        forgetFailedItems(m_store, m_job.id);
        m_store.put(m_job);
    });
}

void JobRun::fill()
{
    // Items that wait to be retried hold a slot, so that a failing server is not sent the whole queue.
    while (!stopping() && m_active + m_waiting < m_slots && (!m_due.empty() || m_nextUnit < m_units.size())) {
        if (m_due.empty())
            m_due.push_back({m_units[m_nextUnit++]});
        const Item item = m_due.front();
        m_due.pop_front();
        begin(item);
    }
    const bool drained = m_active == 0 && (m_waiting == 0 || stopping());
    if (drained || m_control.request == RunControl::Cancel || m_control.request == RunControl::Abandon)
        m_loop.quit();
}

void JobRun::begin(Item item)
{
    ++m_active;
    ++item.attempts;
    Result<Work> work =
        attempt([&] { return item.soFar.next ? Work(*item.soFar.next) : m_kind->prepare(m_store, item.unit); });
    if (!work && work.error().kind == Error::NotFound) {
        --m_active;
        --m_job.total;
    } else if (!work) {
        finish({item, {}, work.error().message});
    } else if (auto *modelCall = std::get_if<ModelCall>(&*work)) {
        call(item, std::move(*modelCall));
    } else {
        compute(item, std::get<Computation>(std::move(*work)));
    }
}

void JobRun::call(Item item, ModelCall call)
{
    m_client->ask(call.prompt, [this, item, read = std::move(call.read)](const Reply &reply) mutable {
        charge(item, reply.usage);
        if (reply.fault) {
            onFault(item, *reply.fault, reply.raw);
        } else if (Result<Reading> reading = attempt([&] { return read(reply.text); }); reading && !reading->next) {
            finish({item, std::move(reading->commit)});
        } else if (reading) {
            --m_active;
            begin({.unit = item.unit, .usage = item.usage, .soFar = std::move(*reading)});
        } else {
            const bool hopeless = ++item.unreadable >= m_policy.unreadableAttempts;
            onFault(
                item,
                {.action = hopeless ? Fault::FailItem : Fault::Retry, .message = reading.error().message, .wait = 0ms},
                reply.raw);
        }
    });
}

void JobRun::compute(const Item &item, Computation computation)
{
    m_pool.start([this, item, computation = std::move(computation)] {
        const Result<Commit> commit = attempt(computation);
        QMetaObject::invokeMethod(this, [this, item, commit] {
            finish(commit ? Outcome{item, *commit}
                          : Outcome{item, {}, commit.error().message, {}, commit.error().kind == Error::Inapplicable});
        });
    });
}

void JobRun::charge(Item &item, const Usage &usage)
{
    item.usage.in += usage.in;
    item.usage.out += usage.out;
    m_job.tokensIn += usage.in;
    m_job.tokensOut += usage.out;
    if (const Endpoint &endpoint = *m_job.endpoint; endpoint.priceIn && endpoint.priceOut)
        m_job.cost = m_job.cost.value_or(0) +
                     (double(usage.in) * *endpoint.priceIn + double(usage.out) * *endpoint.priceOut) / 1e6;
}

void JobRun::onFault(const Item &item, const Fault &fault, const QString &reply)
{
    const bool exhausted = item.attempts >= m_policy.attempts;
    const bool nobodyWouldSucceed = (exhausted && (fault.unreachable || fault.throttled)) || fault.wait > longestHint;
    if (fault.action == Fault::FailItem || (fault.action == Fault::Retry && exhausted && !nobodyWouldSucceed)) {
        finish({item, item.soFar.commit, fault.message, reply});
        return;
    }
    --m_active;
    if (fault.action == Fault::PauseRun || nobodyWouldSucceed) {
        stop(fault.message);
    } else {
        ++m_waiting;
        QTimer::singleShot(fault.wait.value_or(backoff(m_policy, item.attempts)), this, [this, item] {
            --m_waiting;
            m_due.push_back(item);
            fill();
        });
    }
    fill();
}

void JobRun::finish(Outcome outcome)
{
    m_failuresInARow = outcome.commit ? 0 : m_failuresInARow + 1;
    if (m_job.endpoint && m_failuresInARow >= m_policy.failuresInARow && m_nextUnit < m_untried)
        stop(Tr::tr("%Ln item(s) in a row failed, so check the model's settings. The last said: %1", nullptr,
                    m_failuresInARow)
                 .arg(outcome.error));
    // Whatever else arrives in this turn of the event loop shares the commit.
    if (m_finished.empty()) {
        QTimer::singleShot(0, this, [this] {
            commitFinished();
            fill();
        });
    }
    m_finished.push_back(std::move(outcome));
}

void JobRun::commitFinished()
{
    const std::vector<Outcome> outcomes = std::exchange(m_finished, {});
    if (outcomes.empty())
        return;
    m_active -= int(outcomes.size());
    guarded([&] {
        Job job = m_job;
        m_store.bulk([&] {
            for (const auto &[item, commit, error, reply, dropped] : outcomes) {
                if (commit)
                    commit(m_store);
                ++(commit ? job.done : dropped ? job.dropped : job.failed);
                job.doneThisRun += int(bool(commit));
                m_store.put(JobItem{newId<JobItem>(), job.id, item.unit.subject, item.unit.part, item.unit.repeat,
                                    commit    ? ItemState::Done
                                    : dropped ? ItemState::Dropped
                                              : ItemState::Failed,
                                    item.attempts, item.usage.in, item.usage.out, error, reply});
            }
            m_store.put(job);
        });
        m_job = job;
    });
}

void JobRun::stop(const QString &message)
{
    if (!std::exchange(m_stopped, true))
        m_job.message = message;
}

void JobRun::guarded(const std::function<void()> &step)
{
    if (const Result<> result = attempt(step); !result)
        stop(result.error().kind == Error::Cancelled ? QString() : result.error().message);
}

} // namespace rubricator
