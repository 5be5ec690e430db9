#pragma once

#include "core/jobs/batch_api_client.h"
#include "core/jobs/job_kind.h"
#include "core/jobs/rate_limiter.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QThreadPool>

#include <deque>

namespace rubricator {

struct RetryPolicy {
    int attempts = 6;
    int unreadableAttempts = 3; ///< Each of these is paid for.
    int failuresInARow = 20;    ///< So many mean that the set-up is wrong rather than the items.
    std::chrono::milliseconds firstWait{500};
    std::chrono::milliseconds longestWait{30'000};
    std::chrono::milliseconds patience{900'000}; ///< How long a server that has answered may then answer nothing.
};

/// How another thread steers a run.
struct RunControl {
    enum Request { Go, Pause, Cancel, Abandon };

    /// Pause waits for the calls in flight, since they are paid for. Abandon pauses without waiting.
    std::atomic<Request> request = Go;
    Progress planning;
};

/// One start of a job, from planning until it finishes or stops. Lives on its own thread, whose store it uses.
class JobRun : public QObject
{
public:
    /// A job with no id leaves nothing in the project but cached answers, and needs its `kind`.
    JobRun(Store &store, Job job, QString key, RetryPolicy policy, RunControl &control,
           std::shared_ptr<JobKind> kind = {});
    ~JobRun() override;

    /// Returns the job as it was last stored. A fault that stops it becomes its message.
    Job run();

private:
    struct Item {
        Unit unit;
        int attempts = 0;
        int strikes = 0; ///< The failed attempts that were its own fault, and not an outage's.
        int unreadable = 0;
        qint64 successesSeen = -1;
        Usage usage;
        ParsedReply soFar;    ///< Once a first call has been answered and another is to follow.
        bool paidFor = false; ///< Rather than answered from the cache.
    };
    struct SentCall {
        Digest key;
        double maxCost;
        qint64 likelyTokens;
        RateLimiter::Time started;
        std::function<ParsedReply(const QString &answer)> read;
    };
    struct Outcome {
        Item item;
        Commit commit; ///< Empty for a failure.
        QString error;
        QString reply;
        bool dropped = false;
    };

    void plan();
    void workThroughUnits();
    void fill();
    bool mayBegin() const;
    void begin(Item item);
    void ask(Item item, ModelCall call);
    void send(Item item, ModelCall call, Digest key, double maxCost);
    void onReply(Item item, const SentCall &call, const Reply &reply);
    void accept(Item item, ParsedReply parsed);
    void compute(const Item &item, Computation computation);
    void onFault(Item item, const Fault &fault, const QString &reply);
    void fail(const Item &item, const Error &error);
    void finish(Outcome outcome);
    void storeOutcome(const Outcome &outcome, Job &job);
    void commitFinished();
    void save(const Job &job);
    void stop(const QString &message);
    /// An exception stops the run, and makes this return false.
    bool guarded(const std::function<void()> &step);
    /// guarded() for whatever the event loop calls, since no exception may pass through Qt.
    void handleEvent(const std::function<void()> &step);
    bool stopping() const { return m_stopped || m_control.request != RunControl::Go; }
    RateLimiter::Time now() const { return RateLimiter::Time(double(m_clock.nsecsElapsed()) / 1e9); }

    Store &m_store;
    Job m_job;
    QString m_key;
    RetryPolicy m_policy;
    RunControl &m_control;
    std::shared_ptr<JobKind> m_kind;
    std::unique_ptr<ModelClient> m_client;
    std::unique_ptr<BatchApiClient> m_batchClient;
    RateLimiter m_limiter{1, {}, {}};

    std::vector<Unit> m_units;
    size_t m_nextUnit = 0;
    size_t m_untried = 0; ///< The units from here on have failed in an earlier start.
    std::vector<Unit> m_inBatches;
    std::deque<Item> m_due;                                           ///< Retries whose wait is over.
    std::vector<Outcome> m_finished;                                  ///< Waiting for the next commit.
    std::vector<std::pair<Digest, std::optional<QString>>> m_answers; ///< To cache, or to forget, at the next commit.
    int m_active = 0;  ///< Begun and not yet committed: all that a crash can cost.
    int m_waiting = 0; ///< Sitting out a backoff.
    int m_inFlight = 0;
    double m_reserved = 0;     ///< The most that the calls in flight can cost.
    bool m_overBudget = false; ///< Until a call comes back and frees what it reserved.
    bool m_collected = false;
    qint64 m_successes = 0;
    RateLimiter::Time m_lastSuccess{0};
    int m_failuresInARow = 0;
    bool m_stopped = false;
    QElapsedTimer m_clock;
    QEventLoop m_loop;
    QThreadPool m_pool;
};

} // namespace rubricator
