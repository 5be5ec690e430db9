#pragma once

#include "core/formats/format.h"
#include "core/formats/input/encoding.h"
#include "core/project/project.h"
#include "core/project/transfer/staged_import.h"

namespace rubricator {

class ImportWriter;

struct ImportOptions {
    QStringList paths;
    QString format; ///< Recognised from the content when empty.
    Credits credits;
    QString task; ///< With the outside id of a task, each path becomes one response to it, whatever it holds.
    TableMapping mapping;
    bool skipBadRows = false; ///< Otherwise one bad row stops the import, with a list of them all.
};

/// A table whose columns the user should look over before it is imported.
struct TableToMap {
    const Format *format = nullptr;
    TablePreview preview;
    TableMapping guess;
    QString problem; ///< Why it cannot be read with these options.
};

/// Whether the options name one table, and none of its columns.
bool needsMapping(const ImportOptions &options);

/// Its format is null where that has no columns to choose.
struct PreviewTable {
    ImportOptions options;

    TableToMap operator()(Store &store) const;
};

/// Reads the files into a hidden import, on a connection of its own. When it throws, nothing of the import is left.
struct StageImport {
    ImportOptions options;

    StagedImport operator()(Store &store, Progress &progress) const;
};

/// The same, for a picture that was pasted.
struct StagePicture {
    QImage image;

    StagedImport operator()(Store &store, Progress &progress) const;
};

/// Whether it holds something to put to the user first: boxes that are nobody's, new labels, missing images or bad
/// rows.
bool needsReview(const StagedImport &staged, const Credits &credits);

/// Makes a staged import visible.
struct PublishImport {
    StagedImport staged;

    Step step() const { return {Tr::tr("Import %1").arg(staged.import.name)}; }
    void operator()(Store &store) const;
};

/// Both steps at once, into a project file that is made if there is none.
struct ImportInto {
    QString path;
    ImportOptions options;

    StagedImport operator()() const;
};

/// The newest first.
struct ListImports {
    std::vector<Import> operator()(Store &store) const;
};

/// Hides an import again, and with it whatever has been added to its tasks since. Undo brings it all back.
struct TakeBackImport {
    Id<Import> import;

    Step step() const { return {Tr::tr("Take back an import")}; }
    void operator()(Store &store) const;
};

/// StageImport on `store` itself, which stays in the import afterwards.
StagedImport stageImport(Store &store, const ImportOptions &options, Progress &progress);
/// The same, for bundles that `read` makes itself.
StagedImport stageBundles(Store &store, const QString &name, const Credits &credits, Progress &progress,
                          const std::function<void(ImportWriter &)> &read);
/// PublishImport, without starting an edit when nothing was added.
Result<> publishImport(Project &project, const StagedImport &staged);

/// The trimmed content of a text file in any encoding. Throws, naming the file.
QString readTextFile(const QString &path);

/// "Added 3 tasks, 3 rubrics. 2 records were already in the project."
QString describe(const StagedImport &staged);

} // namespace rubricator
