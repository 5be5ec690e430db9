#pragma once

#include "core/project/use_case.h"
#include "core/providers/call.h"
#include "core/providers/key_vault.h"
#include "core/providers/model_client.h"
#include "core/providers/presets.h"

namespace rubricator {

/// By name.
struct ListProfiles {
    std::vector<Profile> operator()(Store &store) const;
};

/// Throws for a name that no profile has.
struct FindProfile {
    QString name;

    Profile operator()(Store &store) const;
};

struct SavedProfile {
    QString name;

    static void fields(auto &self, auto &&visit) { visit("saved", self.name); }
};

/// A key in the endpoint is left out. The caller keeps it: see withSecretsInKey().
struct SaveProfile {
    Profile profile; ///< With no id, it takes the place of any that has its name.

    Step step() const;
    SavedProfile operator()(Store &store) const;
};

struct RemoveProfile {
    Id<Profile> profile;

    Step step() const { return {Tr::tr("Remove a model")}; }
    void operator()(Store &store) const;
};

/// The job with whatever has been mended since in its model's profile, such as a limit or a price, if it is still the
/// same model at the same address.
struct RefreshJobEndpoint {
    Job job;

    Job operator()(Store &store) const;
};

/// Every version of the judge's instructions that a job has used, the oldest first.
struct ListJudgePrompts {
    std::vector<JudgePrompt> operator()(Store &store) const;
};

struct DraftingChoices {
    QStringList tags;
    QString guidelines; ///< Those last used, or the standard ones.
};

struct LoadDraftingChoices {
    DraftingChoices operator()(Store &store) const;
};

struct KeepDraftGuidelines {
    QString guidelines; ///< Empty for the standard ones.

    Step step() const { return {.label = Tr::tr("Edit the guidelines"), .undoable = false}; }
    void operator()(Store &store) const;
};

bool takesBatches(Provider provider);
QString defaultAddress(Provider provider);

struct OfferedModels {
    QStringList names;

    static void fields(auto &self, auto &&visit) { visit("models", self.names); }
};

/// Asks the endpoint one tiny question in the way that a judge run would. Nothing of the project is sent.
void testConnection(const Access &access, QObject *context, std::function<void(Result<>)> done);
void listModels(const Access &access, QObject *context, std::function<void(Result<QStringList>)> done);

} // namespace rubricator
