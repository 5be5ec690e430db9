#pragma once

#include "core/formats/bundle.h"
#include "core/formats/warnings.h"
#include "core/model/progress.h"
#include "core/project/transfer/design_importer.h"
#include "core/project/transfer/response_importer.h"
#include "core/project/transfer/staged_import.h"
#include "core/store/row_counts.h"

#include <deque>

namespace rubricator {

/// Writes what formats read into a hidden import, in transactions that give way to edits, leaving out what the project
/// already has.
class ImportWriter : public ImportSink
{
public:
    ImportWriter(Store &store, const QString &name, Credits credits, const Progress &progress);

    void add(TaskBundle bundle) override;
    void addShared(RubricBundle rubric) override;
    Attachment attach(const QString &name, const QByteArray &bytes) override;
    void warn(const QString &message) override { m_warnings.add(message); }

    void addDesign(DesignBundle bundle) override;
    QString addPicture(const Picture &picture) override { return addBlob(picture.bytes); }
    void reportMissing(const QString &name, const QString &cause) override
    {
        m_staged.missingImages.append(Tr::tr("%1: %2").arg(name, cause));
    }
    void markUsed(const QString &path) override { m_used.insert(path); }
    bool wasUsed(const QString &path) const;
    /// What is added from now on comes from this file.
    void beginFile(const QString &name) { m_file = name; }
    void reportBadRow(const QString &message);

    void flush();
    StagedImport finish();

private:
    struct PlacedTask {
        Id<Task> id;
        Digest digest = 0; ///< Of the prompt that the bundle's verdicts were given for.
        std::optional<Task> earlier;
    };

    QString addBlob(const QByteArray &bytes, QString hash = {});
    void enqueue(qsizetype weight, std::function<void()> write);
    void countRecord(const std::function<bool()> &write);
    bool writeBundle(TaskBundle &bundle);
    PlacedTask placeTask(TaskBundle &bundle);
    bool supplementTask(const Task &earlier, const Task &incoming, bool broughtRubric);
    bool placeRubric(RubricBundle &rubric, bool mayExist);

    QString sourceFor(const QString &given);
    Id<Rater> raterFor(const Rater &given, const QString &name, std::optional<RaterKind> kind);

    Store &m_store;
    Credits m_credits;
    const Progress &m_progress;
    StagedImport m_staged;
    Warnings m_warnings;
    std::deque<std::function<void()>> m_queue;
    qsizetype m_queuedWeight = 0;
    QHash<std::pair<QString, int>, Id<Rater>> m_raters;
    QHash<QString, QString> m_sources; ///< The first spelling of each nameKey().
    QSet<Id<Task>> m_newTasks;
    QSet<QString> m_used;
    QString m_file;
    DesignImporter m_designs;
    ResponseImporter m_responses;
    QHash<Digest, RubricBundle> m_sharedRubrics; ///< As placed, since every row of a table brings the same one.
};

/// Adds to `task` the tags, reference and kept fields that it lacks.
void supplement(Task &task, const Task &incoming);

/// An attachment for these bytes, and the bytes to store: an image is brought into its normal form.
std::pair<Attachment, QByteArray> prepareAttachment(const QString &name, const QByteArray &bytes);

} // namespace rubricator
