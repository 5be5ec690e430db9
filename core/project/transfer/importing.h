#pragma once

#include "core/formats/format.h"
#include "core/project/project.h"
#include "core/project/transfer/batch_writer.h"

namespace rubricator {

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
/// For a background thread. Its format is null where that has no columns to choose.
TableToMap previewTable(const ImportOptions &options);

/// Reads the files into a hidden batch; for a background thread. When it throws, nothing of the import is left.
StagedImport stageImport(Store &store, const ImportOptions &options, Progress &progress);

/// The same, for bundles that `read` makes itself.
StagedImport stageBundles(Store &store, const QString &name, const Credits &credits, Progress &progress,
                          const std::function<void(BatchWriter &)> &read);

/// The same, for a picture that was pasted.
StagedImport stagePicture(Store &store, const QImage &image, Progress &progress);

/// Makes a staged import visible, as one edit.
Result<> publishImport(Project &project, const StagedImport &staged);

/// Hides an import again, and with it whatever has been added to its tasks since. Undo brings it all back.
Result<> takeBackImport(Project &project, Id<Batch> batch);

/// The warnings, with the new labels and the missing images.
QStringList allWarnings(const StagedImport &staged);

/// "Added 3 tasks, 3 rubrics. 2 records were already in the project."
QString describe(const StagedImport &staged);

} // namespace rubricator
