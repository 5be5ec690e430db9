#include "app/cli/job_support.h"
#include "core/project/models/model_setup.h"

namespace rubricator {

namespace {

Report runModels(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const Endpoint endpoint = endpointFrom(arguments, *project, arguments.has("save"));
    if (arguments.has("save")) {
        const SavedProfile saved = orThrow(project->apply(SaveProfile{{{}, arguments.required("save"), endpoint}}));
        return {toJson(saved).toObject(), Tr::tr("Saved the profile “%1”.").arg(saved.name)};
    }
    std::optional<Result<QStringList>> names;
    QEventLoop loop;
    listModels({endpoint, keyFor(arguments, endpoint)}, &loop, [&](Result<QStringList> found) {
        names = std::move(found);
        loop.quit();
    });
    if (!names)
        loop.exec();
    const OfferedModels offered{orThrow(*names)};
    return {toJson(offered).toObject(), offered.names.join(u'\n')};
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
