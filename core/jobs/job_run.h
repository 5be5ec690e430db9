#pragma once

#include "core/jobs/job_kind.h"
#include "core/providers/model_client.h"

#include <QEventLoop>
#include <QThreadPool>
#include <QTimer>

#include <deque>

namespace rubricator {

struct RetryPolicy {
    int attempts = 6;
    int unreadableAttempts = 3; ///< Each of these is paid for.
    int failuresInARow = 20;    ///< So many mean that the set-up is wrong rather than the items.
    std::chrono::milliseconds firstWait{500};
    std::chrono::milliseconds longestWait{30'000};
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
    JobRun(Store &store, Job job, QString key, RetryPolicy policy, RunControl &control);
    ~JobRun() override;

    /// Returns the job as it was last stored. A fault that stops it becomes its message.
    Job run();

private:
    struct Item {
        Unit unit;
        int attempts = 0;
        int unreadable = 0;
        Usage usage;
        Reading soFar; ///< Once a first call has been answered and another is to follow.
    };
    struct Outcome {
        Item item;
        Commit commit; ///< Empty for a failure.
        QString error;
        QString reply;
        bool dropped = false;
    };

    void plan();
    void fill();
    void begin(Item item);
    void call(Item item, ModelCall call);
    void compute(const Item &item, Computation computation);
    void onFault(const Item &item, const Fault &fault, const QString &reply);
    void finish(Outcome outcome);
    void commitFinished();
    void charge(Item &item, const Usage &usage);
    void stop(const QString &message);
    void guarded(const std::function<void()> &step);
    bool stopping() const { return m_stopped || m_control.request != RunControl::Go; }

    Store &m_store;
    Job m_job;
    QString m_key;
    RetryPolicy m_policy;
    RunControl &m_control;
    std::unique_ptr<JobKind> m_kind;
    std::unique_ptr<ModelClient> m_client;

    std::vector<Unit> m_units;
    size_t m_nextUnit = 0;
    std::deque<Item> m_due;          ///< Retries whose wait is over.
    std::vector<Outcome> m_finished; ///< Waiting for the next commit.
    int m_active = 0;                ///< Begun and not yet committed: all that a crash can cost.
    int m_waiting = 0;               ///< Sitting out a backoff.
    int m_slots = 1;
    size_t m_untried = 0; ///< The units from here on have failed in an earlier start.
    int m_failuresInARow = 0;
    bool m_stopped = false;

    QEventLoop m_loop;
    QThreadPool m_pool;
};

} // namespace rubricator
