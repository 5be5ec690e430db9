#include "core/project/models/model_setup.h"

#include "core/jobs/judge.h"
#include "core/providers/presets.h"
#include "core/store/jobs.h"

namespace rubricator {

namespace {

/// The client lives until its answer, or until whoever asked is gone.
template <class T>
ModelClient *shortLivedClient(Access access, QObject *context, const std::function<void(Result<T>)> &done)
{
    access.endpoint.timeoutSeconds = std::min(access.endpoint.timeoutSeconds, 90);
    const Result<ModelClient *> client = attempt([&] { return new ModelClient(access); });
    client ? (*client)->setParent(context) : done(tl::unexpected(client.error()));
    return client.value_or(nullptr);
}

} // namespace

Result<> saveProfile(Project &project, const Profile &profile)
{
    return project.apply({Tr::tr("Edit a model"), "profile" + profile.id.toString()}, [&](Store &store) {
        validate(profile.endpoint);
        for (const Profile &other : listProfiles(store)) {
            if (other.id != profile.id && other.name == profile.name)
                throw Error(Tr::tr("Another model is already called “%1”.").arg(profile.name));
        }
        store.put(profile);
    });
}

Job withCurrentProfile(Store &store, Job job)
{
    const auto identity = [](const Endpoint &endpoint) {
        return std::pair(modelRater(endpoint, {}).id, hostOf(endpoint));
    };
    std::vector<Profile> profiles = listProfiles(store);
    std::erase_if(profiles, [&](const Profile &profile) {
        return !job.endpoint || identity(profile.endpoint) != identity(*job.endpoint);
    });
    if (profiles.size() == 1)
        job.endpoint = profiles.front().endpoint;
    return job;
}

void testConnection(const Access &access, QObject *context, std::function<void(Result<>)> done)
{
    ModelClient *client = shortLivedClient<void>(access, context, done);
    if (!client)
        return;
    const ModelCall call = Judge(access.endpoint, {})
                               .askCriteria(Exhibit("Hello."), {{{.text = "The response is a greeting."}}},
                                            [](const std::vector<Verdict> &) { return Commit(); });
    client->ask(call.prompt, [client, call, done = std::move(done)](const Reply &reply) {
        client->deleteLater();
        done(attempt([&] {
            if (reply.fault)
                throw Error(reply.fault->message);
            call.read(reply.text);
        }));
    });
}

void listModels(const Access &access, QObject *context, std::function<void(Result<QStringList>)> done)
{
    if (ModelClient *client = shortLivedClient<QStringList>(access, context, done)) {
        client->listModels([client, done = std::move(done)](Result<QStringList> names) {
            client->deleteLater();
            done(std::move(names));
        });
    }
}

std::vector<JudgePrompt> judgePrompts(Store &store)
{
    std::vector<JudgePrompt> prompts = store.all<JudgePrompt>();
    std::ranges::sort(prompts, {}, &JudgePrompt::created);
    return prompts;
}

} // namespace rubricator
