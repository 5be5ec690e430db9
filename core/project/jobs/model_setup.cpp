#include "core/project/jobs/model_setup.h"

#include "core/jobs/draft_job.h"
#include "core/jobs/judge.h"
#include "core/model/secrets.h"
#include "core/providers/dialect.h"
#include "core/store/jobs.h"
#include "core/store/settings.h"
#include "core/store/tasks.h"

namespace rubricator {

namespace {

/// The client lives until its answer, or until whoever asked is gone.
template <class T>
ModelClient *shortLivedClient(Access access, QObject *context, const std::function<void(Result<T>)> &done)
{
    access.endpoint.timeoutSeconds = std::min(access.endpoint.timeoutSeconds, 90);
    const Result<ModelClient *> client = attempt([&] { return new ModelClient(access); });
    if (client)
        (*client)->setParent(context);
    else
        done(tl::unexpected(client.error()));
    return client.value_or(nullptr);
}

} // namespace

std::vector<Profile> ListProfiles::operator()(Store &store) const
{
    return listProfiles(store);
}

Profile FindProfile::operator()(Store &store) const
{
    for (const Profile &profile : listProfiles(store)) {
        if (profile.name == name)
            return profile;
    }
    throw Error(Tr::tr("The project has no model profile called “%1”.").arg(name), Error::NotFound);
}

Step SaveProfile::step() const
{
    return {Tr::tr("Edit a model"), profile.id ? "profile" + profile.id.toString() : QString()};
}

SavedProfile SaveProfile::operator()(Store &store) const
{
    validate(profile.endpoint);
    Profile saved = profile;
    saved.endpoint = withoutSecrets(profile.endpoint);
    for (const Profile &other : listProfiles(store)) {
        if (other.name != saved.name || other.id == saved.id)
            continue;
        if (saved.id)
            throw Error(Tr::tr("Another model is already called “%1”.").arg(saved.name));
        saved.id = other.id;
    }
    if (!saved.id)
        saved.id = newId<Profile>();
    store.put(saved);
    return {saved.name};
}

void RemoveProfile::operator()(Store &store) const
{
    store.remove(profile);
}

Job RefreshJobEndpoint::operator()(Store &store) const
{
    const auto identity = [](const Endpoint &endpoint) {
        return std::pair(modelRater(endpoint, {}).id, hostOf(endpoint));
    };
    std::vector<Profile> profiles = listProfiles(store);
    std::erase_if(profiles, [&](const Profile &profile) {
        return !job.endpoint || identity(profile.endpoint) != identity(*job.endpoint);
    });
    Job refreshed = job;
    if (profiles.size() == 1)
        refreshed.endpoint = profiles.front().endpoint;
    return refreshed;
}

DraftingChoices LoadDraftingChoices::operator()(Store &store) const
{
    return {taskTags(store), settingOr(store, Setting::draftGuidelines, standardGuidelines())};
}

void KeepDraftGuidelines::operator()(Store &store) const
{
    putSetting(store, Setting::draftGuidelines, guidelines);
}

bool takesBatches(Provider provider)
{
    return dialectOf(provider).batches() != nullptr;
}

QString defaultAddress(Provider provider)
{
    return dialectOf(provider).defaultBaseUrl();
}

void testConnection(const Access &access, QObject *context, std::function<void(Result<>)> done)
{
    ModelClient *client = shortLivedClient<void>(access, context, done);
    if (!client)
        return;
    const ModelCall call = Judge(access.endpoint, {})
                               .askCriteria(JudgeContext("Hello."), {{{.text = "The response is a greeting."}}},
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

std::vector<JudgePrompt> ListJudgePrompts::operator()(Store &store) const
{
    std::vector<JudgePrompt> prompts = store.all<JudgePrompt>();
    std::ranges::sort(prompts, {}, &JudgePrompt::created);
    return prompts;
}

} // namespace rubricator
