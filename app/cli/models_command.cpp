#include "app/cli/job_support.h"
#include "core/project/models/model_setup.h"
#include "core/store/jobs.h"

namespace rubricator {

namespace {

Report runModels(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const Endpoint endpoint = endpointFrom(arguments, *project, arguments.has("save"));
    if (arguments.has("save")) {
        const std::vector<Profile> profiles = orThrow(project->read(listProfiles));
        const auto earlier = std::ranges::find(profiles, arguments.required("save"), &Profile::name);
        orThrow(saveProfile(
            *project, {earlier == profiles.end() ? newId<Profile>() : earlier->id, arguments.text("save"), endpoint}));
        return {{{"saved", arguments.text("save")}}, Tr::tr("Saved the profile “%1”.").arg(arguments.text("save"))};
    }
    std::optional<Result<QStringList>> names;
    QEventLoop loop;
    listModels({endpoint, keyFor(arguments, endpoint)}, &loop, [&](Result<QStringList> found) {
        names = std::move(found);
        loop.quit();
    });
    if (!names)
        loop.exec();
    return {{{"models", toJson(orThrow(*names))}}, (*names)->join(u'\n')};
}

} // namespace

Command modelsCommand()
{
    return {"models",
            Tr::tr("List a provider's models, or save a profile."),
            "models study.rubricator --provider anthropic",
            {},
            endpointOptions() << QCommandLineOption(
                "save", Tr::tr("Store these settings as a profile, and list nothing."), "NAME"),
            runModels};
}

} // namespace rubricator
