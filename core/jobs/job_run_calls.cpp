// The part of JobRun that asks a model: the cache, the budget, and what to do about a fault.
#include "core/jobs/job_run.h"
#include "core/store/answer_cache.h"

#include <QRandomGenerator>
#include <QTimer>

namespace rubricator {

namespace {

std::chrono::milliseconds backoff(const RetryPolicy &policy, int attempts)
{
    const auto full = std::min(policy.firstWait * (1 << std::min(attempts - 1, 16)), policy.longestWait);
    return full - full * QRandomGenerator::global()->bounded(25) / 100;
}

} // namespace

void JobRun::ask(Item item, ModelCall call)
{
    const Endpoint &endpoint = *m_job.endpoint;
    const Digest key = call.prompt.cacheKey(endpoint, item.unit.repeat);
    const Reply *fromBatch = m_batchClient->uncachedReply(key);
    std::optional<QString> cached = cachedAnswer(m_store, key);
    if (!cached && fromBatch && !fromBatch->fault)
        cached = fromBatch->text;
    if (cached) {
        Result<ParsedReply> parsed = attempt([&] { return call.read(*cached); });
        if (parsed) {
            accept(std::move(item), std::move(*parsed));
        } else { // only a batch brings answers that have not been read yet
            m_answers.emplace_back(key, std::nullopt);
            finish({item, item.soFar.commit, parsed.error().message, *cached});
        }
        return;
    }
    if (fromBatch) {
        finish({item, item.soFar.commit, fromBatch->fault->message, fromBatch->raw});
        return;
    }

    const qint64 maxIn = call.prompt.size().maximum;
    const double maxCost =
        costOf({maxIn, endpoint.maxTokens.value_or(0), 0, maxIn}, endpoint, m_job.batched).value_or(0);
    if (m_job.budget &&
        m_job.cost.value_or(0) + m_job.unbilled + m_reserved + m_batchClient->reserved() + maxCost > *m_job.budget) {
        --m_active;
        m_due.push_front(std::move(item));
        m_overBudget = true;
        if (m_inFlight == 0 && m_inBatches.empty())
            stop(Tr::tr("The next call could take the cost past the budget of %1. Raise the budget to continue.")
                     .arg(moneyText(m_job.budget)));
    } else if (m_job.batched && call.prompt.toEmbed.isEmpty()) {
        m_batchClient->add(key, call.prompt, maxCost);
        m_inBatches.push_back(item.unit);
        --m_active;
    } else {
        send(std::move(item), std::move(call), key, maxCost);
    }
}

void JobRun::send(Item item, ModelCall call, Digest key, double maxCost)
{
    const qint64 likelyTokens = call.prompt.size().likely + call.likelyOut;
    ++item.attempts;
    item.paidFor = true;
    const SentCall sent{key, maxCost, likelyTokens, now(), std::move(call.read)};
    m_client->ask(call.prompt,
                  [this, item, sent](const Reply &reply) { handleEvent([&] { onReply(item, sent, reply); }); });
    m_limiter.started(now(), likelyTokens);
    m_reserved += maxCost;
    ++m_inFlight;
}

void JobRun::onReply(Item item, const SentCall &call, const Reply &reply)
{
    m_reserved = --m_inFlight == 0 ? 0 : m_reserved - call.maxCost;
    m_overBudget = false;
    charge(m_job, reply.usage, false);
    item.usage.in += reply.usage.in;
    item.usage.out += reply.usage.out;
    // A call that broke off, or came back with no counts, may have been billed in full.
    if (reply.usage.in == 0 && (!reply.fault || reply.fault->maybeBilled))
        m_job.unbilled += call.maxCost;
    if (reply.fault) {
        if (reply.fault->throttled)
            m_limiter.throttled(call.started, now(), reply.fault->wait.value_or(std::chrono::milliseconds(0)));
        onFault(item, *reply.fault, reply.raw);
        return;
    }
    ++m_successes;
    m_lastSuccess = now();
    m_limiter.succeeded(reply.usage.in == 0 ? 0 : reply.usage.in + reply.usage.out - call.likelyTokens);
    m_job.servedBy = reply.servedBy;
    Result<ParsedReply> parsed = attempt([&] { return call.read(reply.text); });
    if (parsed) {
        m_answers.emplace_back(call.key, reply.text);
        accept(item, std::move(*parsed));
        return;
    }
    const bool hopeless = ++item.unreadable >= m_policy.unreadableAttempts;
    onFault(item,
            {.action = hopeless ? Fault::FailItem : Fault::Retry,
             .message = parsed.error().message,
             .wait = std::chrono::milliseconds(0)},
            reply.raw);
}

void JobRun::accept(Item item, ParsedReply parsed)
{
    if (!parsed.next) {
        finish({std::move(item), std::move(parsed.commit)});
        return;
    }
    --m_active;
    m_due.push_front({.unit = item.unit, .usage = item.usage, .soFar = std::move(parsed), .paidFor = item.paidFor});
}

void JobRun::onFault(Item item, const Fault &fault, const QString &reply)
{
    // While a server that has worked answers nobody, or asks for patience, the item is not to blame.
    const bool othersSucceed = std::exchange(item.successesSeen, m_successes) != m_successes;
    const bool shared = fault.unreachable || fault.throttled;
    item.strikes += int((m_successes == 0 && !fault.throttled) || (othersSucceed && !shared));
    const bool exhausted = item.strikes >= m_policy.attempts || (!othersSucceed && item.attempts >= m_policy.attempts &&
                                                                 now() - m_lastSuccess > m_policy.patience);

    if (fault.action == Fault::FailItem || (fault.action == Fault::Retry && exhausted && !shared)) {
        finish({item, item.soFar.commit, fault.message, reply});
        return;
    }
    --m_active;
    if (fault.action == Fault::PauseRun || exhausted ||
        fault.wait > std::max<std::chrono::milliseconds>(m_policy.patience, std::chrono::minutes(2))) {
        stop(fault.message);
    } else {
        ++m_waiting;
        QTimer::singleShot(fault.wait.value_or(backoff(m_policy, item.attempts)), this, [this, item] {
            handleEvent([&] {
                --m_waiting;
                m_due.push_back(item);
                fill();
            });
        });
    }
    fill();
}

} // namespace rubricator
